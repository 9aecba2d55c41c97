import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import type { ReactNode } from 'react'
import { Pickable } from 'react-three-pickable'
import type { InstancedMesh } from 'three'
import { knotArguments } from '../picking/denseMesh.ts'
import { batchedBoxes, boxSide, scatterInstances } from '../picking/instances.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { skinnedTube } from '../picking/skinnedTube.ts'
import type { Subject } from '../picking/Subject.ts'
import { geometryTrees, objectTree, skinTree } from '../picking/trees.ts'

/** Ample idle time for our picker to sort that many triangles, points or instances. */
export function restFor(count: number): number {
  return 1500 + count * 0.0015
}

export function triangles(count: number): PickScene {
  const content = (
    <Pickable id="knot">
      <mesh>
        <torusKnotGeometry args={knotArguments(count)} />
        <meshStandardMaterial />
      </mesh>
    </Pickable>
  )
  return { content, rest: restFor(count), bvh: geometryTrees }
}

function Boxes({ count }: { count: number }): ReactNode {
  const mesh = useRef<InstancedMesh>(null)
  useLayoutEffect(() => scatterInstances(mesh.current!), [])
  const side = boxSide(count)
  return (
    <Pickable id="boxes" indexed>
      <instancedMesh ref={mesh} args={[undefined, undefined, count]}>
        <boxGeometry args={[side, side, side]} />
        <meshStandardMaterial />
      </instancedMesh>
    </Pickable>
  )
}

export function instances(count: number): PickScene {
  return { content: <Boxes count={count} />, rest: restFor(count), bvh: objectTree }
}

/** Batches and skins are built in code or loaded, and then mounted as primitives. */
function Built({ subject: { root, indexed, move } }: { subject: Subject }): ReactNode {
  useFrame(({ clock }) => move?.(clock.elapsedTime))
  return (
    <Pickable id="built" indexed={indexed}>
      <primitive object={root} />
    </Pickable>
  )
}

export function batchItems(count: number): PickScene {
  const content = <Built subject={batchedBoxes(count)} />
  return { content, rest: restFor(count), bvh: objectTree, without: ['Babylon'] }
}

export function skin(count: number): PickScene {
  return { content: <Built subject={skinnedTube()} />, moves: true, rest: restFor(count), bvh: skinTree }
}
