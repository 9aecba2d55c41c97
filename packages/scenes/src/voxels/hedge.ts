import { VoxelGrid } from 'react-three-pickable/voxels'
import { BLOCK } from './blocks.ts'

/** Leaves at z = 1 before a stone wall at z = -1, on a lawn whose top is y = 0. */
export function hedge(): VoxelGrid {
  const grid = new VoxelGrid()
  grid.fill([-2, -1, -1], [1, -1, 2], BLOCK.grass)
  grid.fill([-2, 0, -1], [1, 2, -1], BLOCK.stone)
  grid.fill([-1, 0, 1], [0, 1, 1], BLOCK.leaves)
  grid.set(1, 0, 1, BLOCK.glass)
  return grid
}
