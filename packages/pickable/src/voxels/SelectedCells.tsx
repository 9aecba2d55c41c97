import { useId, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import { useThree } from '@react-three/fiber'
import { CustomBlending, Matrix4, Object3D, OneFactor, ZeroFactor } from 'three'
import type { InstancedMesh } from 'three'
import type { Cell } from './cells.ts'
import { Outline, Pickable, usePickable } from '../index.ts'
import type { OutlineProps } from '../index.ts'

/** Cubes that are there only to be outlined: their blending changes no pixel, and an empty proxy keeps picks off them. */
export function SelectedCells({
  cells,
  outline,
}: {
  cells: readonly Cell[]
  outline?: Omit<OutlineProps, 'of'>
}): ReactNode {
  const id = `~cells${useId()}`
  // An outline takes full ids, and there may be an <IdScope> round this.
  const fullId = usePickable(id)?.id ?? id
  const of = useMemo(() => [{ id: fullId }], [fullId])
  const [nothing] = useState(() => new Object3D())
  const invalidate = useThree((state) => state.invalidate)
  const mesh = useRef<InstancedMesh>(null)
  const capacity = 2 ** Math.ceil(Math.log2(cells.length))
  useLayoutEffect(() => {
    const cubes = mesh.current!
    const matrix = new Matrix4()
    cells.forEach(([x, y, z], index) => cubes.setMatrixAt(index, matrix.setPosition(x + 0.5, y + 0.5, z + 0.5)))
    cubes.count = cells.length
    cubes.instanceMatrix.needsUpdate = true
    invalidate()
  }, [cells, invalidate])
  return (
    <Pickable id={id} proxy={nothing} selectable={false}>
      <instancedMesh
        key={capacity}
        ref={mesh}
        args={[undefined, undefined, capacity]}
        frustumCulled={false}
        raycast={() => {}}
      >
        <boxGeometry />
        <meshBasicMaterial
          blending={CustomBlending}
          blendSrc={ZeroFactor}
          blendDst={OneFactor}
          depthWrite={false}
          polygonOffset
          polygonOffsetFactor={-1}
          polygonOffsetUnits={-4}
        />
      </instancedMesh>
      <Outline {...outline} of={of} />
    </Pickable>
  )
}
