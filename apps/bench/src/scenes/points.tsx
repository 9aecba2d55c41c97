import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { ReactNode } from 'react'
import { Pickable } from 'react-three-pickable'
import type { BufferAttribute } from 'three'
import { restFor } from '../picking/PickScene.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { POINT_SIZE, scatter } from '../picking/scatter.ts'
import { pointTree } from '../picking/trees.ts'

/** In no spatial order, which is the hard case for culling. */
function positionsOf(count: number): Float32Array {
  const positions = new Float32Array(count * 3)
  let index = 0
  for (const place of scatter(count)) place.toArray(positions, 3 * index++)
  return positions
}

function Cloud({ positions, drifts }: { positions: Float32Array; drifts?: boolean }): ReactNode {
  const attribute = useRef<BufferAttribute>(null)
  const frames = useRef(0)
  useFrame(() => {
    if (!drifts) return
    // There and back, so that the points stay in the view.
    const step = frames.current++ % 20 < 10 ? 0.01 : -0.01
    const { array } = attribute.current!
    for (let at = 0; at < array.length; at += 3) array[at]! += step * ((at % 7) - 3)
    attribute.current!.needsUpdate = true
  })
  return (
    <Pickable id="cloud" indexed>
      <points>
        <bufferGeometry>
          <bufferAttribute ref={attribute} attach="attributes-position" args={[positions, 3]} />
        </bufferGeometry>
        <pointsMaterial size={POINT_SIZE} />
      </points>
    </Pickable>
  )
}

// Babylon's picker does not tell the points of a cloud apart.
const without = ['Babylon'] as const

export function stillPoints(count: number): PickScene {
  return { content: <Cloud positions={positionsOf(count)} />, rest: restFor(count), bvh: pointTree, without }
}

/** We get no time to prepare, so no tree is built for three-mesh-bvh either. */
export function unrestedPoints(count: number): PickScene {
  return { content: <Cloud positions={positionsOf(count)} />, rest: 0, without }
}

export function changingPoints(count: number): PickScene {
  const content = <Cloud positions={positionsOf(count)} drifts />
  return { content, moves: true, bvh: (scene) => pointTree(scene, true), without }
}
