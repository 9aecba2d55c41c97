import {
  assertWhole,
  assertWritable,
  cellsOf,
  CHUNK_BITS,
  chunksOf,
  forEachIn,
  isInRange,
  mapCell,
  offsetInChunk,
  unite,
} from './cells.ts'
import type { Cell, CellBox } from './cells.ts'
import { Chunks, MAX_CHUNKS, writeCell } from './Chunks.ts'
import type { Chunk } from './Chunks.ts'
import { restoreChunks, serializeChunks } from './serialize.ts'
import type { VoxelGridJson } from './serialize.ts'

/** One changed cell, in a form that can be undone. */
export interface VoxelEdit {
  cell: Cell
  before: number
  after: number
}

/** The key of a grid's private storage, which the mesher and the raycast read. */
export const CHUNKS: unique symbol = Symbol('chunks')

/** A sparse 3D grid of voxels. Each cell holds a value from 1 to 65,535, or 0 if empty. Coordinates may be negative. */
export class VoxelGrid {
  /** @internal */
  readonly [CHUNKS]: Chunks = new Chunks()
  private readonly listeners = new Set<(changed: CellBox) => void>()

  /** Throws an error that names the cause when `json` is not what `toJSON` gives. */
  static fromJSON(json: unknown): VoxelGrid {
    const grid = new VoxelGrid()
    restoreChunks(json, grid[CHUNKS])
    return grid
  }

  /** How many cells are not empty. */
  get count(): number {
    let count = 0
    for (const chunk of this[CHUNKS].all()) count += chunk.count
    return count
  }

  get(x: number, y: number, z: number): number {
    assertWhole(x, y, z)
    if (!isInRange(x, y, z)) return 0
    return this[CHUNKS].at(x >> CHUNK_BITS, y >> CHUNK_BITS, z >> CHUNK_BITS)?.cells[offsetInChunk(x, y, z)] ?? 0
  }

  set(x: number, y: number, z: number, value: number): void {
    assertWritable(x, y, z, value)
    const chunks = this[CHUNKS]
    const at = [x >> CHUNK_BITS, y >> CHUNK_BITS, z >> CHUNK_BITS] as const
    const chunk = chunks.at(...at) ?? (value === 0 ? null : chunks.create(at))
    if (!chunk || !writeCell(chunk, offsetInChunk(x, y, z), value)) return
    chunks.dropIfEmpty(chunk)
    this.notify({ min: [x, y, z], max: [x, y, z] })
  }

  /** Sets every cell between two opposite corners, both included. */
  fill(corner: Cell, opposite: Cell, value: number): void {
    assertWritable(...corner, value)
    assertWritable(...opposite, value)
    const box = unite({ min: corner, max: corner }, { min: opposite, max: opposite })
    for (const chunk of value === 0 ? [...this[CHUNKS].all()] : this.allocate(chunksOf(box))) {
      const { min, max } = cellsOf(chunk.at)
      const part = {
        min: mapCell(min, (low, axis) => Math.max(low, box.min[axis])),
        max: mapCell(max, (high, axis) => Math.min(high, box.max[axis])),
      }
      let changed = false
      forEachIn(part, (x, y, z) => (changed = writeCell(chunk, offsetInChunk(x, y, z), value) || changed))
      this[CHUNKS].dropIfEmpty(chunk)
      if (changed) this.notify(part)
    }
  }

  /** Does edits, or does them again. */
  apply(edits: readonly VoxelEdit[]): void {
    for (const { cell, after } of edits) assertWritable(...cell, after)
    for (const { cell, after } of edits) this.set(...cell, after)
  }

  /** Undoes edits. */
  revert(edits: readonly VoxelEdit[]): void {
    this.apply([...edits].reverse().map(({ cell, before, after }) => ({ cell, before: after, after: before })))
  }

  /** Visits every cell that is not empty. */
  forEach(visit: (x: number, y: number, z: number, value: number) => void): void {
    for (const { at, cells } of this[CHUNKS].all()) {
      let offset = 0
      forEachIn(cellsOf(at), (x, y, z) => cells[offset++] !== 0 && visit(x, y, z, cells[offset - 1]!))
    }
  }

  /** The least box that holds every voxel, or `null` for an empty grid. It visits them all. */
  bounds(): CellBox | null {
    let box: CellBox | null = null
    this.forEach((x, y, z) => (box = unite(box, { min: [x, y, z], max: [x, y, z] })))
    return box
  }

  /** The listener hears of each change at once, with a box that holds the changed cells. */
  subscribe(listener: (changed: CellBox) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  toJSON(): VoxelGridJson {
    return serializeChunks(this[CHUNKS])
  }

  /** Refuses before it makes any, so that a fill that is too large changes nothing. */
  private allocate(range: CellBox): Chunk[] {
    const chunks = this[CHUNKS]
    const volume = mapCell(range.max, (high, axis) => high - range.min[axis] + 1).reduce(
      (product, side) => product * side,
    )
    if (volume > MAX_CHUNKS) chunks.assertRoomFor(volume)
    const places: Cell[] = []
    forEachIn(range, (...at) => places.push(at))
    chunks.assertRoomFor(places.filter((at) => !chunks.at(...at)).length)
    return places.map((at) => chunks.at(...at) ?? chunks.create(at))
  }

  private notify(changed: CellBox): void {
    for (const listener of this.listeners) listener(changed)
  }
}
