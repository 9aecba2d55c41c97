import type { Case } from '../Case.ts'
import { counted } from '../figures.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { instances, triangles } from '../scenes/large.tsx'
import { movingSpheres } from '../scenes/meshes.tsx'
import { skin } from '../scenes/skin.tsx'
import { webGpuRows } from '../webgpu/rows.ts'

type Scene = [name: string, noun: string, count: number, build: (count: number) => PickScene | Promise<PickScene>]

// What needs `three/webgpu` is loaded late, so that it is not on the heap of the other cases.
const SCENES: readonly Scene[] = [
  ['moving', 'moving meshes', 3000, movingSpheres],
  ['triangles', 'triangles', 1e6, triangles],
  ['instanced', 'instances', 1e5, instances],
  ['skinned', 'skinned triangles', 51_000, skin],
  [
    'particles',
    'compute-driven particles',
    1e5,
    async (count) => (await import('../webgpu/particles.tsx')).computeParticles(count),
  ],
]

export function webGpuCases(): Case[] {
  return SCENES.map(([name, noun, count, build]) => ({
    name: `webgpu/${name}-${count}`,
    async run(options) {
      const { compareOnWebGpu } = await import('../webgpu/compare.tsx')
      return webGpuRows(`${counted(count)} ${noun}`, await compareOnWebGpu(await build(count), options))
    },
  }))
}
