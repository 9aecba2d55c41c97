import { Box3, MathUtils, Triangle, Vector3 } from 'three'
import type { BufferAttribute, BufferGeometry } from 'three'
import { isReadable } from '../attributes.ts'
import type { Attribute } from '../attributes.ts'

export interface GrowFaceOptions {
  /**
   * `'flat'` keeps to the first face's plane. `'smooth'` follows a curved surface up to its creases.
   * @default 'flat'
   */
  region?: 'flat' | 'smooth'
  /**
   * The greatest angle, in degrees, between a face and the first one, or in a smooth region its neighbour.
   * @default 1, or 30
   */
  angle?: number
}

/** Vertices nearer than this part of the geometry's size are one. Seams and flat shading split them. */
const WELD = 1e-6

/** For each vertex, the first one that is at the same place. */
function welded(position: Attribute): Int32Array {
  const point = new Vector3()
  const cell =
    new Box3()
      .setFromBufferAttribute(position as BufferAttribute)
      .getSize(point)
      .length() * WELD || 1
  const cells = new Int32Array(position.count * 3)
  const firsts = new Int32Array(position.count)
  const mask = 2 ** Math.ceil(Math.log2(position.count * 2 + 1)) - 1
  const table = new Int32Array(mask + 1).fill(-1)
  for (let vertex = 0; vertex < position.count; vertex++) {
    point
      .fromBufferAttribute(position, vertex)
      .divideScalar(cell)
      .round()
      .toArray(cells, vertex * 3)
    const [x, y, z] = [cells[vertex * 3]!, cells[vertex * 3 + 1]!, cells[vertex * 3 + 2]!]
    let slot = (Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663) ^ Math.imul(z, 83_492_791)) & mask
    const isSame = (other: number): boolean =>
      cells[other * 3] === x && cells[other * 3 + 1] === y && cells[other * 3 + 2] === z
    while (table[slot]! >= 0 && !isSame(table[slot]!)) slot = (slot + 1) & mask
    if (table[slot]! < 0) table[slot] = vertex
    firsts[vertex] = table[slot]!
  }
  return firsts
}

/**
 * Expands one triangle to the flat or smooth region round it, as for selecting a whole side. Returns the triangles'
 * indices, ascending and numbered as `faceIndex` is.
 */
export function growFace(geometry: BufferGeometry, faceIndex: number, options: GrowFaceOptions = {}): number[] {
  const { region = 'flat', angle = region === 'flat' ? 1 : 30 } = options
  const { index, attributes } = geometry
  const { position } = attributes
  if (!isReadable(position) || (index && !isReadable(index))) {
    throw new TypeError(
      "growFace() needs the geometry's position and index, whose arrays are missing or have been freed.",
    )
  }
  const faceCount = Math.floor((index ?? position).count / 3)
  if (!(Number.isInteger(faceIndex) && faceIndex >= 0 && faceIndex < faceCount)) {
    throw new RangeError(`The geometry has ${faceCount} faces, so there is no face ${faceIndex}.`)
  }
  if (region !== 'flat' && region !== 'smooth') throw new RangeError(`A region is "flat" or "smooth", not "${region}".`)
  if (!(angle >= 0)) throw new RangeError(`An angle is a number of degrees from 0, not ${angle}.`)

  const firsts = welded(position)
  const vertexAt = (element: number): number => firsts[index ? index.getX(element) : element]!
  // The elements that use each vertex, as linked lists.
  const heads = new Int32Array(position.count).fill(-1)
  const nexts = new Int32Array(faceCount * 3)
  for (let element = 0; element < nexts.length; element++) {
    nexts[element] = heads[vertexAt(element)]!
    heads[vertexAt(element)] = element
  }
  const triangle = new Triangle()
  const normalOf = (face: number): Vector3 =>
    triangle
      .setFromAttributeAndIndices(position, vertexAt(face * 3), vertexAt(face * 3 + 1), vertexAt(face * 3 + 2))
      .getNormal(new Vector3())

  const leastCosine = Math.cos(MathUtils.degToRad(angle)) - 1e-9
  const isTaken = new Uint8Array(faceCount)
  isTaken[faceIndex] = 1
  const queue = [{ face: faceIndex, facing: normalOf(faceIndex) }]
  for (const { face, facing } of queue) {
    for (let corner = 0; corner < 3; corner++) {
      const end = vertexAt(face * 3 + ((corner + 1) % 3))
      const start = vertexAt(face * 3 + corner)
      for (let element = start === end ? -1 : heads[start]!; element >= 0; element = nexts[element]!) {
        const other = Math.floor(element / 3)
        if (isTaken[other] || ![0, 1, 2].some((at) => vertexAt(other * 3 + at) === end)) continue
        const normal = normalOf(other)
        // A face with no area has no direction, and only passes the region on.
        const hasArea = normal.lengthSq() > 0
        if (hasArea && normal.dot(facing) < leastCosine) continue
        isTaken[other] = 1
        queue.push({ face: other, facing: region === 'smooth' && hasArea ? normal : facing })
      }
    }
  }
  return Array.from(Uint32Array.from(queue, ({ face }) => face).sort())
}
