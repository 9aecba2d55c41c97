import { CHUNK_SIZE, mapCell } from './cells.ts'
import type { Chunk, Chunks } from './Chunks.ts'

/** A rectangle of equal faces, in the chunk's own cells. `u` and `v` run along the next two axes after `axis`. */
export interface Face {
  value: number
  axis: 0 | 1 | 2
  sign: 1 | -1
  /** Where its plane cuts `axis`. */
  plane: number
  u: number
  v: number
  width: number
  height: number
}

const SIZE = CHUNK_SIZE
const STRIDES = [1, SIZE, SIZE * SIZE] as const

/** Empties the mask as it goes, taking each face as wide and then as tall as it can be. */
function takeRectangles(mask: Uint16Array, take: (rectangle: Omit<Face, 'axis' | 'sign' | 'plane'>) => void): void {
  for (let start = 0; start < mask.length; start++) {
    const value = mask[start]!
    if (value === 0) continue
    const u = start % SIZE
    const v = (start - u) / SIZE
    let width = 1
    while (u + width < SIZE && mask[start + width] === value) width++
    const rowMatches = (row: number): boolean => {
      for (let along = 0; along < width; along++) if (mask[start + row * SIZE + along] !== value) return false
      return true
    }
    let height = 1
    while (v + height < SIZE && rowMatches(height)) height++
    for (let row = 0; row < height; row++) mask.fill(0, start + row * SIZE, start + row * SIZE + width)
    take({ value, u, v, width, height })
  }
}

/** The chunk's faces that can be seen, merged. A face shows beside an empty cell, or a cut-out one of another kind. */
export function greedyFaces(chunks: Chunks, { at, cells }: Chunk, cutouts: ReadonlySet<number>): Face[] {
  const faces: Face[] = []
  const mask = new Uint16Array(SIZE * SIZE)
  for (const axis of [0, 1, 2] as const) {
    const [along, across, up] = [STRIDES[axis], STRIDES[(axis + 1) % 3]!, STRIDES[(axis + 2) % 3]!]
    for (const sign of [1, -1] as const) {
      const neighbour = chunks.at(...mapCell(at, (part, index) => (index === axis ? part + sign : part)))?.cells
      for (let slice = 0; slice < SIZE; slice++) {
        const nextSlice = (slice + sign + SIZE) % SIZE
        const beside = nextSlice === slice + sign ? cells : neighbour
        let any = false
        for (let v = 0; v < SIZE; v++) {
          for (let u = 0; u < SIZE; u++) {
            const offset = u * across + v * up
            const value = cells[offset + slice * along]!
            if (value === 0) continue
            const cover = beside ? beside[offset + nextSlice * along]! : 0
            if (cover === value || (cover !== 0 && !cutouts.has(cover))) continue
            mask[u + v * SIZE] = value
            any = true
          }
        }
        if (any)
          takeRectangles(mask, (rectangle) => faces.push({ ...rectangle, axis, sign, plane: slice + Number(sign > 0) }))
      }
    }
  }
  return faces
}
