import { Box3, Vector3 } from 'three'
import type { Shape } from '../../core/picking/drawn/Shape.ts'

/** Work that takes long yields after about this many vertices or triangles. */
export const STEP: number = 2 ** 15

/** The vertices that the selected copy of a shape uses, in the frame of its `toWorld`. */
export interface Vertices {
  first: number
  count: number
  /** From the `first` on. `NaN` for one that is not drawn. */
  positions: Float32Array | Float64Array
}

/** Visits the triangles of the selected copy, some at a time. */
export function* inRuns(shape: Shape, visit: (start: number, end: number) => void): Generator<void> {
  for (const { start, end } of shape.ranges) {
    for (let from = start; from + 3 <= end; from += STEP * 3) {
      visit(from, Math.min(end - 2, from + STEP * 3))
      if (end - start > STEP) yield
    }
  }
}

/** A batch's item uses only a part of the geometry. */
function spanOf(shape: Shape, vertexCount: number): [first: number, count: number] {
  if (!shape.object.isBatchedMesh) return [0, vertexCount]
  let [first, last] = [Infinity, -1]
  for (const { start, end } of shape.ranges) {
    for (let element = start; element < end; element++) {
      first = Math.min(first, shape.vertexOf(element))
      last = Math.max(last, shape.vertexOf(element))
    }
  }
  return last < 0 ? [0, 0] : [first, last - first + 1]
}

export function* verticesOf(
  shape: Shape & { floats?: Float32Array | null },
  vertexCount: number,
): Generator<void, Vertices> {
  const [first, count] = spanOf(shape, vertexCount)
  if (shape.floats) return { first, count, positions: shape.floats.subarray(first * 3, (first + count) * 3) }
  const positions = new Float64Array(count * 3)
  const point = new Vector3()
  for (let at = 0; at < count; at++) {
    if (!shape.vertexAt(first + at, point)) point.setScalar(NaN)
    point.toArray(positions, at * 3)
    // Posing a skin's vertex takes far longer than any other step.
    if (at % 2048 === 2047) yield
  }
  return { first, count, positions }
}

export function boxOf({ positions }: Vertices): Box3 {
  const [box, point] = [new Box3(), new Vector3()]
  for (let at = 0; at < positions.length; at += 3)
    if (!Number.isNaN(positions[at])) box.expandByPoint(point.fromArray(positions, at))
  return box
}
