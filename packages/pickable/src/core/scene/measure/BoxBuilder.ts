import { Box3, Mesh, Vector3 } from 'three'
import type { BufferGeometry, InstancedMesh, Matrix4 } from 'three'
import { isReadable } from '../../attributes.ts'
import type { Drawable } from '../../drawables.ts'

/** A stretch of a geometry's index, or of its vertices where it has none. */
export interface Span {
  start: number
  count: number
}

export function drawnSpanOf({ index, attributes, drawRange: { start, count } }: BufferGeometry): Span {
  return { start, count: Math.min(count, (index ?? attributes.position!).count - start) }
}

/** False where a part of its shape lives only on the GPU. */
export function canMeasure(object: Drawable): boolean {
  const { index, attributes, morphAttributes } = object.geometry
  const { position, skinIndex, skinWeight, instanceStart } = attributes
  const { instanceMatrix } = object as InstancedMesh
  const others = [index, skinIndex, skinWeight, instanceStart, instanceMatrix, ...(morphAttributes.position ?? [])]
  return isReadable(position) && others.every((attribute) => !attribute || isReadable(attribute))
}

export function isDeformed({ isSkinnedMesh, geometry }: Drawable): boolean {
  return isSkinnedMesh === true || geometry.morphAttributes.position !== undefined
}

/** The vertex at a place in the index, in the object's frame, as it is morphed and skinned now. */
export function cornerOf(object: Drawable, at: number, into: Vector3): Vector3 {
  const { index, attributes } = object.geometry
  const vertex = index ? index.getX(at) : at
  if (!isDeformed(object)) return into.fromBufferAttribute(attributes.position!, vertex)
  // Points and lines morph as meshes do, but have no such method.
  const { getVertexPosition } = object.isMesh ? (object as Mesh) : Mesh.prototype
  return getVertexPosition.call(object, vertex, into)
}

/** The vertices of a span, each once and none that is NaN, and the box round them. */
interface Shape {
  points: Float64Array
  box: Box3
}

function shapeOf(object: Drawable, { start, count }: Span): Shape {
  const { index } = object.geometry
  const vertexAt = (at: number): number => (index ? index.getX(at) : at)
  let [least, most] = [Infinity, -1]
  for (let at = start; at < start + count; at++) {
    least = Math.min(least, vertexAt(at))
    most = Math.max(most, vertexAt(at))
  }
  const seen = new Uint8Array(Math.max(0, most - least + 1))
  const points = new Float64Array(3 * Math.min(seen.length, Math.max(0, count)))
  const [box, point] = [new Box3(), new Vector3()]
  let length = 0
  for (let at = start; at < start + count; at++) {
    if (seen[vertexAt(at) - least]) continue
    seen[vertexAt(at) - least] = 1
    const { x, y, z } = cornerOf(object, at, point)
    if (!Number.isFinite(x + y + z)) continue
    box.expandByPoint(point)
    point.toArray(points, length)
    length += 3
  }
  return { points: points.subarray(0, length), box }
}

/** The shapes of one measurement, so that a geometry which is placed many times is read once. */
export class ShapeCache {
  verticesRead: number = 0
  /** By the start of their spans. */
  private readonly byGeometry = new Map<BufferGeometry, Map<number, Shape>>()

  of(object: Drawable, span: Span): Shape {
    const byStart = this.byGeometry.get(object.geometry) ?? new Map<number, Shape>()
    const known = isDeformed(object) ? undefined : byStart.get(span.start)
    if (known) return known
    const shape = shapeOf(object, span)
    this.verticesRead += shape.points.length / 3
    if (!isDeformed(object)) this.byGeometry.set(object.geometry, byStart.set(span.start, shape))
    return shape
  }
}

const AXES = ['x', 'y', 'z'] as const

/** Grows a tight box. A shape's vertices are placed only along the axes on which its own box sticks out. */
export class BoxBuilder {
  readonly box: Box3 = new Box3()
  private readonly shapes: ShapeCache
  private readonly point = new Vector3()
  private readonly placed = new Box3()

  constructor(shapes: ShapeCache) {
    this.shapes = shapes
  }

  /** It changes the point. Scans mark their missing points with NaN, and the GPU draws none of them. */
  addPoint(point: Vector3, matrix: Matrix4): void {
    const { x, y, z } = point.applyMatrix4(matrix)
    if (Number.isFinite(x + y + z)) this.box.expandByPoint(point)
  }

  addBox(box: Box3, matrix: Matrix4): void {
    const { min, max } = this.placed.copy(box).applyMatrix4(matrix)
    if (Number.isFinite(min.distanceTo(max))) this.box.union(this.placed)
  }

  addCorners(object: Drawable, { start, count }: Span, matrix: Matrix4): void {
    for (let at = start; at < start + count; at++) this.addPoint(cornerOf(object, at, this.point), matrix)
  }

  /** The same as `addCorners`, for all of a geometry or of one shape in a batch. */
  addShape(object: Drawable, span: Span, matrix: Matrix4): void {
    const { points, box: own } = this.shapes.of(object, span)
    const { box, placed } = this
    placed.copy(own).applyMatrix4(matrix)
    if (!Number.isFinite(placed.min.distanceTo(placed.max))) return
    const { elements } = matrix
    for (let row = 0; row < 3; row++) {
      const axis = AXES[row]!
      if (placed.min[axis] >= box.min[axis] && placed.max[axis] <= box.max[axis]) continue
      const [x, y, z, shift] = [elements[row]!, elements[row + 4]!, elements[row + 8]!, elements[row + 12]!]
      let [least, most] = [box.min[axis], box.max[axis]]
      for (let at = 0; at < points.length; at += 3) {
        const along = x * points[at]! + y * points[at + 1]! + z * points[at + 2]! + shift
        if (along < least) least = along
        if (along > most) most = along
      }
      box.min[axis] = least
      box.max[axis] = most
    }
  }
}
