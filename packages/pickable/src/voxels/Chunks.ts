import { cellsOf, CHUNK_CELLS, chunkKey, unite } from './cells.ts'
import type { Cell, CellBox } from './cells.ts'

/** A block of 32 x 32 x 32 cells: the unit in which a grid is stored and meshed. */
export interface Chunk {
  /** In chunks. */
  readonly at: Cell
  readonly cells: Uint16Array
  /** How many of its cells are not empty. */
  count: number
}

/** 1 GiB of cells. */
export const MAX_CHUNKS: number = 16_384

/** The occupied chunks of a grid. */
export class Chunks {
  /** A box of cells that holds every chunk. It shrinks only when the grid is empty. */
  extent: CellBox | null = null
  private readonly byKey = new Map<number, Chunk>()

  get size(): number {
    return this.byKey.size
  }

  all(): Iterable<Chunk> {
    return this.byKey.values()
  }

  at(x: number, y: number, z: number): Chunk | undefined {
    return this.byKey.get(chunkKey(x, y, z))
  }

  assertRoomFor(more: number): void {
    if (this.size + more > MAX_CHUNKS)
      throw new RangeError(`A voxel grid holds at most ${MAX_CHUNKS} chunks of 32 x 32 x 32 cells.`)
  }

  create(at: Cell): Chunk {
    this.assertRoomFor(1)
    const chunk = { at, cells: new Uint16Array(CHUNK_CELLS), count: 0 }
    this.byKey.set(chunkKey(...at), chunk)
    this.extent = unite(this.extent, cellsOf(at))
    return chunk
  }

  dropIfEmpty(chunk: Chunk): void {
    if (chunk.count === 0) this.byKey.delete(chunkKey(...chunk.at))
    if (this.size === 0) this.extent = null
  }
}

/** True when the cell changed. */
export function writeCell(chunk: Chunk, offset: number, value: number): boolean {
  const before = chunk.cells[offset]!
  chunk.cells[offset] = value
  chunk.count += Number(value !== 0) - Number(before !== 0)
  return before !== value
}
