import type { VoxelGrid } from 'react-three-pickable/voxels'

const CHUNK_SIDE = 32

/** Browsers have no exact gauge of memory, so this adds up every typed array that can be reached. */
function typedArrayBytes(value: unknown, seen: Set<unknown>): number {
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0
  seen.add(value)
  if (ArrayBuffer.isView(value)) return value.byteLength
  const parts: unknown[] =
    value instanceof Map ? [...value.values()] : Reflect.ownKeys(value).map((key) => Reflect.get(value, key))
  return parts.reduce<number>((sum, part) => sum + typedArrayBytes(part, seen), 0)
}

export function bytesPerCell(grid: VoxelGrid): number {
  const occupied = new Set<number>()
  const chunkOf = (coordinate: number): number => Math.floor(coordinate / CHUNK_SIDE)
  grid.forEach((x, y, z) => occupied.add((chunkOf(x) * 1024 + chunkOf(y)) * 1024 + chunkOf(z)))
  return typedArrayBytes(grid, new Set()) / (occupied.size * CHUNK_SIDE ** 3)
}
