import { Box3 } from 'three'
import type { BufferAttribute, InterleavedBufferAttribute } from 'three'

export type Attribute = BufferAttribute | InterleavedBufferAttribute

/** Things that each have a box: triangles, segments, points, instances, batch items or subtrees. */
export interface BoxList {
  readonly count: number
  /** Writes the least x, y and z, then the greatest. */
  boxAt(item: number, box: Float64Array): void
}

export function versionOf(attribute: Attribute): number {
  return 'data' in attribute ? attribute.data.version : attribute.version
}

/**
 * False for data that lives only on the GPU: an array that the app has freed or emptied after its upload, or has lent
 * to a worker, and a storage buffer, which compute shaders write.
 */
export function isReadable(attribute: Attribute | null | undefined): attribute is Attribute {
  if (!attribute || 'isStorageBufferAttribute' in attribute || 'isStorageInstancedBufferAttribute' in attribute)
    return false
  const { array, count } = 'data' in attribute ? attribute.data : attribute
  return array?.length >= Math.floor(count) * ('data' in attribute ? attribute.data.stride : attribute.itemSize)
}

/** Not Infinity, which gives NaN against a plane along an axis. */
const FAR = 3e38

export function emptyBox(box: Float32Array | Float64Array, at: number = 0): void {
  box[at] = box[at + 1] = box[at + 2] = FAR
  box[at + 3] = box[at + 4] = box[at + 5] = -FAR
}

/** NaN is left out: scanned clouds mark their missing points with it, and the GPU draws none of them. */
export function growBox(box: Float32Array | Float64Array, at: number, by: ArrayLike<number>, from: number = 0): void {
  for (let axis = 0; axis < 3; axis++) {
    if (by[from + axis]! < box[at + axis]!) box[at + axis] = by[from + axis]!
    if (by[from + axis + 3]! > box[at + axis + 3]!) box[at + axis + 3] = by[from + axis + 3]!
  }
}

export function toBox3(box: ArrayLike<number>, at: number = 0): Box3 {
  const made = new Box3()
  made.min.fromArray(box, at)
  made.max.fromArray(box, at + 3)
  return made.isEmpty() ? made.makeEmpty() : made
}

export function boxRound(items: BoxList): Box3 {
  const all = new Float64Array(6)
  const one = new Float64Array(6)
  emptyBox(all)
  for (let item = 0; item < items.count; item++) {
    items.boxAt(item, one)
    growBox(all, 0, one)
  }
  return toBox3(all)
}

/** Triangles, segments or points, by their number of corners. */
export class Primitives implements BoxList {
  readonly count: number
  readonly corners: number
  private readonly position: Attribute
  private readonly index: ArrayLike<number> | null

  constructor(position: Attribute, index: BufferAttribute | null, corners: number) {
    this.count = Math.floor((index ?? position).count / corners)
    this.corners = corners
    this.position = position
    this.index = index?.array ?? null
  }

  vertexAt(item: number, corner: number): number {
    const element = item * this.corners + corner
    return this.index ? this.index[element]! : element
  }

  boxAt(item: number, box: Float64Array): void {
    const { position } = this
    emptyBox(box)
    for (let corner = 0; corner < this.corners; corner++) {
      const vertex = this.vertexAt(item, corner)
      const x = position.getX(vertex)
      const y = position.getY(vertex)
      const z = position.itemSize > 2 ? position.getZ(vertex) : 0
      if (x < box[0]!) box[0] = x
      if (y < box[1]!) box[1] = y
      if (z < box[2]!) box[2] = z
      if (x > box[3]!) box[3] = x
      if (y > box[4]!) box[4] = y
      if (z > box[5]!) box[5] = z
    }
  }
}

/** One box under each of a list of matrices. */
export class Placements implements BoxList {
  readonly count: number
  private readonly matrices: ArrayLike<number>
  private readonly centre: Float64Array
  private readonly half: Float64Array

  constructor(matrices: ArrayLike<number>, count: number, { min, max }: Box3) {
    this.count = Math.min(count, Math.floor(matrices.length / 16))
    this.matrices = matrices
    this.centre = Float64Array.from(max.clone().add(min).divideScalar(2))
    this.half = Float64Array.from(max.clone().sub(min).divideScalar(2))
  }

  boxAt(item: number, box: Float64Array): void {
    const { matrices: m, centre, half } = this
    const start = item * 16
    // An all-zero matrix is a usual way to hide an instance. Any other that is not affine has no simple bound.
    const w = m[start + 15]
    const affine =
      m[start + 3] === 0 && m[start + 7] === 0 && m[start + 11] === 0 && (w === 1 || (w === 0 && m[start] === 0))
    for (let axis = 0; axis < 3; axis++) {
      const x = m[start + axis]!
      const y = m[start + axis + 4]!
      const z = m[start + axis + 8]!
      const middle = x * centre[0]! + y * centre[1]! + z * centre[2]! + m[start + axis + 12]!
      const reach = affine ? Math.abs(x) * half[0]! + Math.abs(y) * half[1]! + Math.abs(z) * half[2]! : Infinity
      box[axis] = middle - reach
      box[axis + 3] = middle + reach
    }
  }
}
