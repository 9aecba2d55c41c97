import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { Color, Matrix4, Vector3, type InstancedMesh } from 'three'
import { PALETTE } from './palette.ts'
import { seededRandom } from './seeded-random.ts'

export interface CubeFieldProps {
  /** Cubes along each side. */
  side?: number
  /** 1 makes neighbours touch. */
  spacing?: number
}

/** A square of columns in one InstancedMesh. */
export function CubeField({ side = 20, spacing = 1.4 }: CubeFieldProps): ReactElement {
  const mesh = useRef<InstancedMesh>(null)
  useLayoutEffect(() => {
    const random = seededRandom(1)
    const cubes = mesh.current!
    const along = (step: number): number => (step - (side - 1) / 2) * spacing
    for (let index = 0; index < side * side; index++) {
      const height = 0.6 + random() * 1.2
      const matrix = new Matrix4().setPosition(along(index % side), height / 2, along(Math.floor(index / side)))
      cubes.setMatrixAt(index, matrix.scale(new Vector3(1, height, 1)))
      cubes.setColorAt(index, new Color(PALETTE[Math.floor(random() * PALETTE.length)]))
    }
    cubes.instanceMatrix.needsUpdate = true
    cubes.computeBoundingSphere()
  }, [side, spacing])
  return (
    <instancedMesh ref={mesh} name="cubes" args={[undefined, undefined, side * side]}>
      <boxGeometry />
      <meshLambertMaterial />
    </instancedMesh>
  )
}
