import { Box3, Mesh, Vector3 } from 'three'
import type { BufferGeometry, Matrix4 } from 'three'
import type { Drawable } from '../../drawables.ts'

/** A stretch of a geometry's index, or of its vertices where it has none. */
export interface Span {
  start: number
  count: number
}

export function drawnSpanOf({ index, attributes, drawRange: { start, count } }: BufferGeometry): Span {
  return { start, count: Math.min(count, (index ?? attributes.position!).count - start) }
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

/** A matrix that turns only by right angles takes a tight box to a tight box. */
function keepsAxes({ elements: e }: Matrix4): boolean {
  return [0, 1, 2].every((row) => Number(e[row] !== 0) + Number(e[row + 4] !== 0) + Number(e[row + 8] !== 0) <= 1)
}

/** Grows a tight box in world space. A shape that is placed many times is mostly judged by its own box alone. */
export class WorldBox {
  readonly box: Box3 = new Box3()
  private readonly ownBoxes = new Map<BufferGeometry, Map<number, Box3>>()
  private readonly point = new Vector3()
  private readonly placed = new Box3()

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
    if (isDeformed(object)) return this.addCorners(object, span, matrix)
    const own = this.ownBoxOf(object, span)
    if (own.isEmpty() || this.box.containsBox(this.placed.copy(own).applyMatrix4(matrix))) return
    if (keepsAxes(matrix)) this.addBox(own, matrix)
    else this.addCorners(object, span, matrix)
  }

  private ownBoxOf(object: Drawable, { start, count }: Span): Box3 {
    let byStart = this.ownBoxes.get(object.geometry)
    if (!byStart) this.ownBoxes.set(object.geometry, (byStart = new Map()))
    let box = byStart.get(start)
    if (box) return box
    byStart.set(start, (box = new Box3()))
    for (let at = start; at < start + count; at++) {
      const { x, y, z } = cornerOf(object, at, this.point)
      if (Number.isFinite(x + y + z)) box.expandByPoint(this.point)
    }
    return box
  }
}
