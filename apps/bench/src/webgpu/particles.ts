import { Fn, instancedArray, instanceIndex, positionGeometry, uniform, vec3 } from 'three/tsl'
import { Mesh, MeshNormalNodeMaterial, PlaneGeometry } from 'three/webgpu'
import { coveringRadius, scatter } from '../picking/scatter.ts'
import type { NodeSubject } from './NodeSetting.ts'

/** Squares that a compute shader moves. The CPU's copy of the scene is one square at the origin. */
export function computeParticles(count: number): NodeSubject {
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
  const mesh = Object.assign(new Mesh(new PlaneGeometry(side, side), material), { count, frustumCulled: false })
  return {
    root: mesh,
    pickables: [mesh],
    indexed: true,
    move: (sample) => void (phase.value = sample / 10),
    compute: step,
  }
}
