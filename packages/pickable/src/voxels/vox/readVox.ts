import { Vector3 } from 'three'
import { CELL_LIMIT, CHUNK_BITS, chunkKey, isInRange } from '../cells.ts'
import { MAX_CHUNKS } from '../Chunks.ts'
import { VoxelGrid } from '../VoxelGrid.ts'
import { MAX_VOXELS } from './limits.ts'
import { parseVox } from './parseVox.ts'
import { frameCountOf, placeModels } from './placeModels.ts'
import type { Placement } from './placeModels.ts'
import { VoxError } from './VoxError.ts'
import { voxPalette } from './voxPalette.ts'

export { VoxError }

export interface ReadVoxOptions {
  /** Also reads hidden objects, groups and layers. They fill only the cells that nothing visible does. */
  includeHidden?: boolean
  /** The frame of an animation, from 0, which is the default. Past its last frame an object stays as it is, or loops. */
  frame?: number
}

export interface ReadVoxResult {
  grid: VoxelGrid
  /** `palette[value]` is a voxel's `#rrggbb` colour. */
  palette: string[]
  /** 1 for a file with no animation. */
  frameCount: number
  /** How many of the scene's objects are hidden, whether or not they were read. */
  hiddenCount: number
}

function forEachVoxel(
  placements: readonly Placement[],
  visit: (x: number, y: number, z: number, value: number) => void,
): void {
  const centre = new Vector3()
  for (const { model, matrix } of placements) {
    const { size, voxels } = model
    for (let at = 0; at < voxels.length; at += 4) {
      centre.fromArray(voxels, at)
      if (centre.x >= size[0] || centre.y >= size[1] || centre.z >= size[2])
        throw new VoxError(
          `The .vox file has a voxel at (${centre.toArray().join(', ')}), outside its ${size.join(' x ')} model.`,
        )
      const value = voxels[at + 3]!
      const { x, y, z } = centre.addScalar(0.5).applyMatrix4(matrix)
      // A quarter turn about X brings Z up to Y up. Swapping the two would mirror the model.
      if (value !== 0) visit(Math.floor(x), Math.floor(z), Math.floor(-y), value)
    }
  }
}

/** Before the grid is made, so that a small file cannot allocate a gigabyte on its way to being refused. */
function assertFits(placements: readonly Placement[]): void {
  const count = placements.reduce((sum, { model }) => sum + model.voxels.length / 4, 0)
  if (count > MAX_VOXELS) throw new VoxError(`The .vox file places ${count} voxels; the limit is ${MAX_VOXELS}.`)
  const chunks = new Set<number>()
  forEachVoxel(placements, (x, y, z) => {
    if (!isInRange(x, y, z))
      throw new VoxError(`The .vox file places a voxel beyond ${CELL_LIMIT} cells from the origin.`)
    if (chunks.add(chunkKey(x >> CHUNK_BITS, y >> CHUNK_BITS, z >> CHUNK_BITS)).size > MAX_CHUNKS)
      throw new VoxError(`The .vox file spreads over more than the ${MAX_CHUNKS} chunks that a grid holds.`)
  })
}

/**
 * Reads what MagicaVoxel shows of a file into a new grid, Y up. Throws a `VoxError` that names the cause when the file
 * cannot be read.
 */
export function readVox(data: ArrayBuffer | Uint8Array, options: ReadVoxOptions = {}): ReadVoxResult {
  const { includeHidden = false, frame = 0 } = options
  if (!Number.isSafeInteger(frame) || frame < 0)
    throw new RangeError(`readVox: frame must be a whole number from 0, and is ${frame}.`)
  const file = parseVox(ArrayBuffer.isView(data) ? data : new Uint8Array(data))
  const all = placeModels(file, frame)
  const hidden = all.filter(({ isHidden }) => isHidden)
  // What is visible is written last, so that it wins a shared cell.
  const placements = [...(includeHidden ? hidden : []), ...all.filter(({ isHidden }) => !isHidden)]
  assertFits(placements)
  const grid = new VoxelGrid()
  forEachVoxel(placements, (x, y, z, value) => grid.set(x, y, z, value))
  return { grid, palette: voxPalette(file.rgba), frameCount: frameCountOf(file), hiddenCount: hidden.length }
}
