import type { VoxelGrid } from 'react-three-pickable/voxels'
import { BLOCK } from './blocks.ts'
import { voxelTerrain } from './voxelTerrain.ts'

/** The height of the level ground around the cabin. */
export const YARD_LEVEL = 5

function plantTree(grid: VoxelGrid, x: number, z: number): void {
  let y = 0
  while (grid.get(x, y, z) !== 0) y++
  grid.fill([x - 2, y + 3, z - 1], [x + 2, y + 4, z + 1], BLOCK.leaves)
  grid.fill([x - 1, y + 3, z - 2], [x + 1, y + 4, z + 2], BLOCK.leaves)
  grid.fill([x - 1, y + 5, z - 1], [x + 1, y + 5, z + 1], BLOCK.leaves)
  grid.set(x, y + 6, z, BLOCK.leaves)
  grid.fill([x, y, z], [x, y + 4, z], BLOCK.wood)
}

function buildCabin(grid: VoxelGrid): void {
  const y = YARD_LEVEL
  grid.fill([10, y, 10], [16, y + 2, 14], BLOCK.planks)
  grid.fill([11, y, 11], [15, y + 2, 13], 0)
  for (const x of [10, 16]) for (const z of [10, 14]) grid.fill([x, y, z], [x, y + 2, z], BLOCK.wood)
  grid.fill([12, y, 14], [12, y + 1, 14], 0)
  grid.fill([14, y + 1, 14], [15, y + 1, 14], BLOCK.glass)
  grid.fill([16, y + 1, 11], [16, y + 1, 13], BLOCK.glass)
  for (let step = 0; step < 3; step++)
    grid.fill([10, y + 3 + step, 10 + step], [16, y + 3 + step, 14 - step], BLOCK.stone)
  grid.fill([12, y - 1, 14], [12, y - 1, 22], BLOCK.stone)
}

/** A cabin in a yard among hills and trees, 28 cells square. */
export function homestead(): VoxelGrid {
  const grid = voxelTerrain(28, 9, 28)
  grid.fill([9, YARD_LEVEL, 9], [19, 9, 23], 0)
  grid.fill([9, 2, 9], [19, YARD_LEVEL - 2, 23], BLOCK.earth)
  grid.fill([9, YARD_LEVEL - 1, 9], [19, YARD_LEVEL - 1, 23], BLOCK.grass)
  buildCabin(grid)
  for (const [x, z] of [
    [4, 5],
    [14, 3],
    [23, 6],
    [4, 18],
  ] as const)
    plantTree(grid, x, z)
  return grid
}
