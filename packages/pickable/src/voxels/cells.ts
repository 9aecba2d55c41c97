/** The coordinates of one cell of a voxel grid. It spans from x to x + 1 in the grid's space, and likewise y and z. */
export type Cell = readonly [x: number, y: number, z: number]

/** A box of cells. Both corners are included. */
export interface CellBox {
  min: Cell
  max: Cell
}

export const CHUNK_BITS: number = 5
export const CHUNK_SIZE: number = 1 << CHUNK_BITS
export const CHUNK_CELLS: number = CHUNK_SIZE ** 3
/** Coordinates run from minus this up to, but not including, this. */
export const CELL_LIMIT: number = 2 ** 21
export const MAX_VALUE: number = 65_535

const LOW = CHUNK_SIZE - 1
const SPAN = (2 * CELL_LIMIT) / CHUNK_SIZE

/** One number for a chunk's coordinates, to key a Map by. */
export function chunkKey(x: number, y: number, z: number): number {
  return (x * SPAN + y) * SPAN + z
}

export function offsetInChunk(x: number, y: number, z: number): number {
  return (x & LOW) | ((y & LOW) << CHUNK_BITS) | ((z & LOW) << (2 * CHUNK_BITS))
}

export function mapCell(cell: Cell, change: (part: number, axis: 0 | 1 | 2) => number): [number, number, number] {
  return [change(cell[0], 0), change(cell[1], 1), change(cell[2], 2)]
}

/** Visits every cell of a box, x fastest. */
export function forEachIn({ min, max }: CellBox, visit: (x: number, y: number, z: number) => void): void {
  for (let z = min[2]; z <= max[2]; z++)
    for (let y = min[1]; y <= max[1]; y++) for (let x = min[0]; x <= max[0]; x++) visit(x, y, z)
}

/** The chunks that a box of cells touches. */
export function chunksOf({ min, max }: CellBox): CellBox {
  return { min: mapCell(min, (part) => part >> CHUNK_BITS), max: mapCell(max, (part) => part >> CHUNK_BITS) }
}

export function cellsOf(chunk: Cell): CellBox {
  return { min: mapCell(chunk, (part) => part * CHUNK_SIZE), max: mapCell(chunk, (part) => part * CHUNK_SIZE + LOW) }
}

export function unite(box: CellBox | null, other: CellBox): CellBox {
  if (!box) return other
  return {
    min: mapCell(box.min, (part, axis) => Math.min(part, other.min[axis])),
    max: mapCell(box.max, (part, axis) => Math.max(part, other.max[axis])),
  }
}

export function assertWhole(x: number, y: number, z: number): void {
  if (Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(z)) return
  throw new RangeError(`A cell's coordinates must be whole numbers, not (${x}, ${y}, ${z}).`)
}

export function isInRange(x: number, y: number, z: number): boolean {
  return Math.min(x, y, z) >= -CELL_LIMIT && Math.max(x, y, z) < CELL_LIMIT
}

export function assertWritable(x: number, y: number, z: number, value: number): void {
  assertWhole(x, y, z)
  if (!isInRange(x, y, z))
    throw new RangeError(`The cell (${x}, ${y}, ${z}) is beyond ${CELL_LIMIT} cells from the origin.`)
  if (Number.isInteger(value) && value >= 0 && value <= MAX_VALUE) return
  throw new RangeError(`A voxel's value is a whole number from 0 to ${MAX_VALUE}, not ${value}.`)
}
