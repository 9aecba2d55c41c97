import { useLayoutEffect, useRef } from 'react'
import type { ReactNode } from 'react'
import { Pickable } from 'react-three-pickable'
import { BatchedMesh, BoxGeometry, Matrix4, MeshStandardMaterial } from 'three'
import type { InstancedMesh } from 'three'
import { knotArguments } from '../picking/denseMesh.ts'
import { boxArguments, scatterInstances } from '../picking/instances.ts'
import { restFor } from '../picking/PickScene.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { scatter } from '../picking/scatter.ts'
import { geometryTrees, objectTree } from '../picking/trees.ts'

export function triangles(count: number): PickScene {
  const content = (
    <Pickable id="knot">
      <mesh>
        <torusKnotGeometry args={knotArguments(count)} />
        <meshStandardMaterial />
      </mesh>
    </Pickable>
  )
  return { content, rest: restFor(count), area: [720, 720], bvh: geometryTrees }
}

function Boxes({ count }: { count: number }): ReactNode {
  const mesh = useRef<InstancedMesh>(null)
  useLayoutEffect(() => scatterInstances(mesh.current!), [])
  return (
    <Pickable id="boxes" indexed>
      <instancedMesh ref={mesh} args={[undefined, undefined, count]}>
        <boxGeometry args={boxArguments(count)} />
        <meshStandardMaterial />
      </instancedMesh>
    </Pickable>
  )
}

export function instances(count: number): PickScene {
  return { content: <Boxes count={count} />, rest: restFor(count), bvh: objectTree }
}

export function batchItems(count: number): PickScene {
  const mesh = new BatchedMesh(count, 24, 36, new MeshStandardMaterial())
  const box = mesh.addGeometry(new BoxGeometry(...boxArguments(count)))
  const matrix = new Matrix4()
  for (const place of scatter(count)) mesh.setMatrixAt(mesh.addInstance(box), matrix.setPosition(place))
  const content = (
    <Pickable id="batch" indexed>
      <primitive object={mesh} />
    </Pickable>
  )
  // Babylon has no batched mesh.
  return { content, rest: restFor(count), bvh: objectTree, without: ['Babylon'] }
}
