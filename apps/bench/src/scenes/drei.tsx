import { Instance, Instances, Line } from '@react-three/drei'
import { Pickable } from 'react-three-pickable'
import { boxArguments } from '../picking/instances.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { scatter } from '../picking/scatter.ts'

export function lines(count: number): PickScene {
  const content = [...scatter(count)].map(({ x, y, z }, key) => {
    const points = Array.from({ length: 12 }, (_, at): [number, number, number] => [
      x + (at - 6) / 3,
      y + 0.3 * Math.sin(key + at / 2),
      z,
    ])
    return (
      <Pickable key={key} id={String(key)}>
        <Line points={points} lineWidth={8} userData={{ key }} />
      </Pickable>
    )
  })
  // A wide line gets its shape in its own shader, which the other GPU pickers replace.
  return { content, without: ['ID passes', 'Babylon'] }
}

export function dreiInstances(count: number): PickScene {
  const content = (
    <Instances limit={count}>
      <boxGeometry args={boxArguments(count)} />
      <meshStandardMaterial />
      {[...scatter(count)].map((position, key) => (
        <Pickable key={key} id={String(key)}>
          <Instance position={position} />
        </Pickable>
      ))}
    </Instances>
  )
  // three-mesh-bvh's tree of objects does not know drei's placeholders.
  return { content }
}
