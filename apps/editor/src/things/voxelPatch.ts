import type { VoxelGrid } from 'react-three-pickable/voxels'
import type { Identity, VoxelPatch } from './Thing.ts'

const SWATCHES = 16

export function voxelPatch(identity: Identity, grid: VoxelGrid, palette: readonly string[]): VoxelPatch {
  const counts = palette.map(() => 0)
  grid.forEach((_x, _y, _z, value) => {
    if (value >= palette.length)
      throw new Error(`It has a voxel of value ${value}, for which its palette has no colour.`)
    counts[value]!++
  })
  const used = [...counts.keys()].filter((value) => counts[value]! > 0).toSorted((a, b) => counts[b]! - counts[a]!)
  const swatches = [...new Set(used.map((value) => palette[value]!))].slice(0, SWATCHES)
  return { kind: 'voxels', ...identity, grid, palette, swatches }
}
