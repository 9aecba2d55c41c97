import { useFrame } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Pickable } from 'react-three-pickable'
import { Fn, instancedArray, instanceIndex, positionGeometry, uniform, vec3 } from 'three/tsl'
import { MeshNormalNodeMaterial } from 'three/webgpu'
import type { WebGPURenderer } from 'three/webgpu'
import type { PickScene } from '../picking/PickScene.ts'
import { coveringRadius, scatter } from '../picking/scatter.ts'

/** Squares that a compute shader moves. The CPU's copy of the scene is one square at the origin. */
export function computeParticles(count: number): PickScene {
  const homes = instancedArray(new Float32Array([...scatter(count)].flatMap((place) => place.toArray())), 'vec3')
  const positions = instancedArray(count, 'vec3')
  const phase = uniform(0)
  const step = Fn(() => {
    const angle = instanceIndex.toFloat().add(phase)
    positions.element(instanceIndex).assign(homes.element(instanceIndex).add(vec3(angle.cos(), angle.sin(), 0)))
  })().compute(count)

  const side = 1.8 * coveringRadius(count)
  const material = new MeshNormalNodeMaterial()
  material.positionNode = positionGeometry.add(positions.toAttribute())

  function Particles(): ReactNode {
    useFrame(({ gl, clock }) => {
      phase.value = clock.elapsedTime / 10
      void (gl as unknown as WebGPURenderer).compute(step)
    })
    return (
      <Pickable id="particles" indexed>
        <mesh material={material} count={count} frustumCulled={false}>
          <planeGeometry args={[side, side]} />
        </mesh>
      </Pickable>
    )
  }
  return { content: <Particles />, moves: true }
}
