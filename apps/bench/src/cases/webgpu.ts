import type { Case } from '../Case.ts'
import { counted } from '../figures.ts'
import { denseMesh } from '../picking/denseMesh.ts'
import { instancedBoxes } from '../picking/instances.ts'
import { skinnedTube } from '../picking/skinnedTube.ts'
import { movingSpheres } from '../picking/spheres.ts'
import type { NodeSubject } from '../webgpu/NodeSetting.ts'
import { webGpuRows } from '../webgpu/rows.ts'

type Scene = [name: string, noun: string, count: number, build: (count: number) => NodeSubject | Promise<NodeSubject>]

// What needs `three/webgpu` is loaded late, so that it is not on the heap of the other cases.
const SCENES: readonly Scene[] = [
  ['moving', 'moving spheres', 3000, movingSpheres],
  ['triangles', 'triangles', 1e6, denseMesh],
  ['instanced', 'instances', 1e5, instancedBoxes],
  ['skinned', 'skinned triangles', 51_000, skinnedTube],
  [
    'particles',
    'compute-driven particles',
    1e5,
    async (count) => (await import('../webgpu/particles.ts')).computeParticles(count),
  ],
]

export function webGpuCases(): Case[] {
  return SCENES.map(([name, noun, count, build]) => ({
    name: `webgpu/${name}-${count}`,
    async run(options) {
      const { compareOnWebGpu } = await import('../webgpu/compare.ts')
      return webGpuRows(`${counted(count)} ${noun}`, await compareOnWebGpu(await build(count), options))
    },
  }))
}
