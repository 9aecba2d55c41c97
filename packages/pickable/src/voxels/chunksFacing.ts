import { CHUNK_CELLS, CHUNK_SIZE, mapCell } from './cells.ts'
import type { Chunk, Chunks } from './Chunks.ts'

/**
 * The chunks that have a voxel face to face with a different one that has one of these values. Only their faces change
 * when the values become cut-outs, or stop being so.
 */
export function chunksFacing(chunks: Chunks, values: readonly number[]): Set<Chunk> {
  const found = new Set<Chunk>()
  for (const chunk of chunks.all()) {
    const { at, cells } = chunk
    for (const value of values) {
      const first = cells.indexOf(value)
      if (first < 0) continue
      for (const axis of [0, 1, 2]) {
        const stride = CHUNK_SIZE ** axis
        for (const sign of [1, -1]) {
          const neighbour = chunks.at(...mapCell(at, (part, index) => (index === axis ? part + sign : part)))
          const rim = sign > 0 ? CHUNK_SIZE - 1 : 0
          for (let offset = first; offset < CHUNK_CELLS; offset++) {
            if (cells[offset] !== value) continue
            const onRim = ((offset / stride) & (CHUNK_SIZE - 1)) === rim
            const holder = onRim ? neighbour : chunk
            const beside = holder?.cells[offset + sign * stride * (onRim ? 1 - CHUNK_SIZE : 1)]
            if (beside && beside !== value) found.add(holder!)
          }
        }
      }
    }
  }
  return found
}
