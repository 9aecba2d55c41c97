import { cellsOf, CHUNK_CELLS, isInRange, MAX_VALUE } from './cells.ts'
import type { Cell } from './cells.ts'
import type { Chunks } from './Chunks.ts'

const FORMAT = 'react-three-pickable/voxels'

/** Plain JSON. Each chunk is 32 x 32 x 32 cells, x fastest and z slowest, as pairs of a length and a value. */
export interface VoxelGridJson {
  format: typeof FORMAT
  version: 1
  chunks: { at: Cell; runs: number[] }[]
}

export function serializeChunks(chunks: Chunks): VoxelGridJson {
  const saved = Array.from(chunks.all(), ({ at, cells }) => {
    const runs: number[] = []
    for (const value of cells) {
      if (runs.length > 0 && runs.at(-1) === value) runs[runs.length - 2]!++
      else runs.push(1, value)
    }
    return { at, runs }
  })
  const sorted = saved.sort(({ at: a }, { at: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
  return { format: FORMAT, version: 1, chunks: sorted }
}

export function restoreChunks(json: unknown, into: Chunks): void {
  const { format, version, chunks } = (json ?? {}) as Partial<VoxelGridJson>
  if (format !== FORMAT) throw new TypeError(`This is not a saved voxel grid: its "format" is not "${FORMAT}".`)
  if (version !== 1)
    throw new RangeError(`This voxel grid has format version ${version}, and this release reads version 1.`)
  if (!Array.isArray(chunks)) throw new TypeError('This voxel grid is damaged: it has no list of chunks.')
  into.assertRoomFor(chunks.length)
  chunks.forEach((saved, index) => {
    const damaged = (cause: string): Error => new RangeError(`Chunk ${index} of this voxel grid is damaged: ${cause}.`)
    const { at, runs } = saved ?? {}
    if (!Array.isArray(at) || at.length !== 3 || !at.every(Number.isInteger) || !isInRange(...cellsOf(at).min)) {
      throw damaged('its position is not three whole numbers in range')
    }
    if (into.at(at[0], at[1], at[2])) throw damaged('its position is taken by another')
    if (
      !Array.isArray(runs) ||
      runs.length % 2 !== 0 ||
      !runs.every((part) => Number.isInteger(part) && part >= 0 && part <= MAX_VALUE)
    ) {
      throw damaged('its runs are not pairs of a length and a value')
    }
    const chunk = into.create([at[0], at[1], at[2]])
    let filled = 0
    for (let pair = 0; pair < runs.length; pair += 2) {
      const [length, value] = [runs[pair]!, runs[pair + 1]!]
      chunk.cells.fill(value, filled, (filled += length))
      if (value !== 0) chunk.count += length
    }
    if (filled !== CHUNK_CELLS) throw damaged(`it has ${filled} cells in place of ${CHUNK_CELLS}`)
    into.dropIfEmpty(chunk)
  })
}
