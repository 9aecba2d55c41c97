import { Box3 } from 'three'
import type { BufferAttribute } from 'three'
import type { Attribute } from '../../attributes.ts'

/** The matrices of an InstancedMesh or a BatchedMesh. */
export interface ItemMatrices {
  holder: BufferAttribute | { version: number }
  count: number
  array: ArrayLike<number>
  /** Only a batch has these. */
  items?: readonly { geometryIndex: number }[]
}

/** Things that each have a box: triangles, segments, points, instances, batch items or subtrees. */
export interface BoxList {
  readonly count: number
  /** Writes the least x, y and z, then the greatest. */
  boxAt(item: number, box: Float64Array): void
  /** The first item from `first` on that is not outside the first two planes, or else `count`. */
  nextBetween?(planes: Float64Array, first: number): number
}

type Eight = [number, number, number, number, number, number, number, number]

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

export function boxOfVertices(position: Attribute, start: number = 0, count: number = position.count): Box3 {
  const box = new Float64Array(6)
  // They are the corners of one primitive.
  new Primitives(position, null, count, 1).boxAt(start, box)
  return toBox3(box)
}

/** Triangles, segments or points, by their number of corners. In a strip, each starts one `step` after the last. */
export class Primitives implements BoxList {
  readonly count: number
  readonly corners: number
  private readonly step: number
  private readonly position: Attribute
  /** Its array, if that is packed triples of floats, which are read faster than by `getX`. */
  private readonly floats: Float32Array | null
  private readonly index: ArrayLike<number> | null

  constructor(position: Attribute, index: BufferAttribute | null, corners: number, step: number = corners) {
    this.count = Math.floor(((index ?? position).count - corners) / step) + 1
    this.corners = corners
    this.step = step
    this.position = position
    const { array, itemSize, count } = position
    this.floats = array instanceof Float32Array && itemSize === 3 && array.length === count * 3 ? array : null
    this.index = index?.array ?? null
  }

  /** Most items are wholly to one side of a small window, and this finds that out without a box. */
  nextBetween(planes: Float64Array, first: number): number {
    const { position, floats, corners, count } = this
    const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f, 6: g, 7: h } = planes as unknown as Eight
    for (let item = first; item < count; item++) {
      let sides = 3
      for (let corner = 0; corner < corners; corner++) {
        const vertex = this.vertexAt(item, corner)
        const x = floats ? floats[vertex * 3]! : position.getX(vertex)
        const y = floats ? floats[vertex * 3 + 1]! : position.getY(vertex)
        const z = floats ? floats[vertex * 3 + 2]! : position.itemSize > 2 ? position.getZ(vertex) : 0
        sides &= +(a * x + b * y + c * z + d < 0) | (+(e * x + f * y + g * z + h < 0) << 1)
      }
      if (sides === 0) return item
    }
    return count
  }

  vertexAt(item: number, corner: number): number {
    const element = item * this.step + corner
    return this.index ? this.index[element]! : element
  }

  boxAt(item: number, box: Float64Array): void {
    const { position, floats, corners } = this
    emptyBox(box)
    for (let corner = 0; corner < corners; corner++) {
      const vertex = this.vertexAt(item, corner)
      const x = floats ? floats[vertex * 3]! : position.getX(vertex)
      const y = floats ? floats[vertex * 3 + 1]! : position.getY(vertex)
      const z = floats ? floats[vertex * 3 + 2]! : position.itemSize > 2 ? position.getZ(vertex) : 0
      if (x < box[0]!) box[0] = x
      if (y < box[1]!) box[1] = y
      if (z < box[2]!) box[2] = z
      if (x > box[3]!) box[3] = x
      if (y > box[4]!) box[4] = y
      if (z > box[5]!) box[5] = z
    }
  }
}

/** A box under each of a list of matrices. A batch has a box for each of its geometries, and says which an item has. */
export class Placements implements BoxList {
  readonly count: number
  private readonly matrices: ItemMatrices
  private readonly boxes: readonly Box3[]
  private readonly padding: number

  constructor(matrices: ItemMatrices, boxes: readonly Box3[], padding: number) {
    this.count = matrices.count
    this.matrices = matrices
    this.boxes = boxes
    this.padding = padding
  }

  boxAt(item: number, box: Float64Array): void {
    const { matrices, padding } = this
    const m = matrices.array
    const { min, max } = this.boxes[matrices.items?.[item]!.geometryIndex ?? 0]!
    const width = (max.x - min.x) / 2 + padding
    const height = (max.y - min.y) / 2 + padding
    const depth = (max.z - min.z) / 2 + padding
    const start = item * 16
    // An all-zero matrix is a usual way to hide an instance. Any other that is not affine has no simple bound.
    const w = m[start + 15]
    const affine =
      m[start + 3] === 0 && m[start + 7] === 0 && m[start + 11] === 0 && (w === 1 || (w === 0 && m[start] === 0))
    for (let axis = 0; axis < 3; axis++) {
      const x = m[start + axis]!
      const y = m[start + axis + 4]!
      const z = m[start + axis + 8]!
      const middle = (x * (min.x + max.x) + y * (min.y + max.y) + z * (min.z + max.z)) / 2 + m[start + axis + 12]!
      const reach = affine ? Math.abs(x) * width + Math.abs(y) * height + Math.abs(z) * depth : Infinity
      box[axis] = middle - reach
      box[axis + 3] = middle + reach
    }
  }
}
