import type { Ray } from 'three'
import { CHUNK_BITS, CHUNK_SIZE, mapCell, offsetInChunk } from './cells.ts'
import { CHUNKS } from './VoxelGrid.ts'
import type { VoxelGrid } from './VoxelGrid.ts'

export interface VoxelRayHit {
  cell: [x: number, y: number, z: number]
  /** Of the face that the ray came through. Zero when the ray starts inside the voxel. */
  normal: [x: number, y: number, z: number]
  /** In cells. */
  distance: number
}

const AXES = [0, 1, 2] as const
const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value))

/** The first voxel along a ray in the grid's own space. Every voxel counts as solid; empty chunks take one step. */
export function raycastVoxels(grid: VoxelGrid, ray: Ray, maxDistance: number): VoxelRayHit | null {
  if (!Number.isFinite(maxDistance) || maxDistance < 0) {
    throw new RangeError(`maxDistance must be a finite number from 0, not ${maxDistance}.`)
  }
  const origin = ray.origin.toArray()
  const length = ray.direction.length()
  if (!origin.every(Number.isFinite) || !(length > 0 && length < Infinity)) {
    throw new RangeError('A ray needs a finite origin and a direction that is not zero.')
  }
  const direction = mapCell(ray.direction.toArray(), (part) => part / length)
  const chunks = grid[CHUNKS]
  if (!chunks.extent) return null
  const { min, max } = chunks.extent
  // Adding 0 turns -0 into 0.
  const cell = mapCell(origin, (part) => Math.floor(part) + 0)
  // Always from the origin, so that no error builds up along the way.
  const distanceTo = (axis: 0 | 1 | 2, plane: number): number => (plane - origin[axis]) / direction[axis] + 0
  let distance = 0
  let crossed: 0 | 1 | 2 | null = null

  for (const axis of AXES) {
    if (cell[axis] >= min[axis] && cell[axis] <= max[axis]) continue
    if (cell[axis] < min[axis] ? direction[axis] <= 0 : direction[axis] >= 0) return null
    const entry = distanceTo(axis, direction[axis] > 0 ? min[axis] : max[axis] + 1)
    if (entry >= distance) [distance, crossed] = [entry, axis]
  }
  if (crossed !== null) {
    for (const axis of AXES) {
      const reached = origin[axis] + direction[axis] * distance
      if (axis !== crossed && (reached < min[axis] || reached > max[axis] + 1)) return null
      cell[axis] = clamp(Math.floor(reached), min[axis], max[axis]) + 0
    }
  }

  while (distance <= maxDistance) {
    const chunk = chunks.at(cell[0] >> CHUNK_BITS, cell[1] >> CHUNK_BITS, cell[2] >> CHUNK_BITS)
    if (chunk?.cells[offsetInChunk(cell[0], cell[1], cell[2])]) {
      return { cell, normal: mapCell(direction, (part, axis) => (axis === crossed ? -Math.sign(part) : 0)), distance }
    }
    // Leave this cell, or this whole chunk when it is empty, through the nearest side.
    const size = chunk ? 1 : CHUNK_SIZE
    let exit = Infinity
    let through: 0 | 1 | 2 = 0
    for (const axis of AXES) {
      if (direction[axis] === 0) continue
      const side = distanceTo(axis, (cell[axis] & -size) + (direction[axis] > 0 ? size : 0))
      if (side >= exit) continue
      exit = side
      through = axis
    }
    for (const axis of AXES) {
      const low = cell[axis] & -size
      if (axis === through) cell[axis] = direction[axis] > 0 ? low + size : low - 1
      else if (size > 1) cell[axis] = clamp(Math.floor(origin[axis] + direction[axis] * exit), low, low + size - 1) + 0
    }
    if (cell[through] < min[through] || cell[through] > max[through]) return null
    distance = Math.max(distance, exit)
    crossed = through
  }
  return null
}
