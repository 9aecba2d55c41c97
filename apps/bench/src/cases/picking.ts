import type { Case } from '../Case.ts'
import { counted } from '../figures.ts'
import { comparePickers } from '../picking/compare.ts'
import { denseMesh } from '../picking/denseMesh.ts'
import { batchedBoxes, instancedBoxes } from '../picking/instances.ts'
import type { Subject } from '../picking/Method.ts'
import { pointCloud } from '../picking/pointCloud.ts'
import { pickingRows } from '../picking/rows.ts'
import type { Yardstick } from '../picking/rows.ts'
import { skinnedTube } from '../picking/skinnedTube.ts'
import { movingSpheres, staticSpheres } from '../picking/spheres.ts'

interface Series {
  name: string
  noun: string
  build(count: number): Subject
  counts: readonly number[]
  large?: number
  yardstick?: Yardstick
}

const SERIES: readonly Series[] = [
  {
    name: 'moving',
    noun: 'moving spheres',
    build: movingSpheres,
    counts: [30, 300, 3000, 30_000],
    yardstick: 'fastest peer',
  },
  { name: 'static', noun: 'static spheres', build: staticSpheres, counts: [30_000], yardstick: 'Floor' },
  { name: 'triangles', noun: 'triangles', build: denseMesh, counts: [1e6], large: 1e7 },
  { name: 'instanced', noun: 'instances', build: instancedBoxes, counts: [1e5], large: 1e6 },
  { name: 'batched', noun: 'batch items', build: batchedBoxes, counts: [1e5] },
  { name: 'skinned', noun: 'skinned triangles', build: skinnedTube, counts: [51_000] },
  { name: 'points', noun: 'points', build: pointCloud, counts: [1e6], large: 1e7 },
]

export function pickingCases(): Case[] {
  return SERIES.flatMap(({ name, noun, build, counts, large, yardstick = 'Raycaster' }) =>
    [...counts, ...(large ? [large] : [])].map((count) => ({
      name: `pick/${name}-${count}`,
      large: count === large,
      async run({ peers }) {
        const results = await comparePickers(build(count), peers, count === large ? 15_000 : 1500)
        return pickingRows(`${counted(count)} ${noun}`, results, yardstick)
      },
    })),
  )
}
