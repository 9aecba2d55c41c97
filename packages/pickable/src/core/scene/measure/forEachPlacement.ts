import { Matrix4, Mesh } from 'three'
import type { BatchedMesh, Box3, InstancedMesh } from 'three'
import type { Drawable } from '../../drawables.ts'
import { itemCountOf } from '../../items.ts'
import { canMeasure, drawnSpanOf } from './BoxBuilder.ts'
import type { ShapeCache, Span } from './BoxBuilder.ts'

/** `null` for an item that was deleted or never was. A hidden one has nothing in its span. */
function spanOfItem(batch: BatchedMesh, index: number): Span | null {
  try {
    return batch.getVisibleAt(index) ? batch.getGeometryRangeAt(batch.getGeometryIdAt(index)) : { start: 0, count: 0 }
  } catch {
    // three has no public way to ask whether an item was deleted.
    return null
  }
}

/**
 * Visits each place where an object's vertices are drawn: once for a plain object, else for each instance or batch item,
 * or for those with these indices. `shape` has the vertices, and `matrix` places them under `toFrame`.
 */
export function forEachPlacement(
  object: Drawable,
  toFrame: Matrix4,
  indices: readonly number[] | undefined,
  visit: (shape: Drawable, span: Span, matrix: Matrix4) => void,
): void {
  const whole = drawnSpanOf(object.geometry)
  if (!object.isInstancedMesh && !object.isBatchedMesh) return visit(object, whole, toFrame)
  const mesh = object as InstancedMesh
  const batch = object.isBatchedMesh ? (object as BatchedMesh) : null
  const morphed = mesh.morphTexture ? new Mesh(mesh.geometry, mesh.material) : null
  const count = itemCountOf(object)
  const matrix = new Matrix4()
  // A batch's count includes its free places, and each of those costs an exception.
  let left = batch?.instanceCount ?? count
  for (const index of indices ?? Array(count).keys()) {
    if (index >= count || left === 0) break
    const span = batch ? spanOfItem(batch, index) : whole
    if (!span) continue
    left--
    mesh.getMatrixAt(index, matrix)
    // Scaling to nothing is how an instance is hidden.
    if (span.count === 0 || matrix.getMaxScaleOnAxis() === 0) continue
    if (morphed) mesh.getMorphAt(index, morphed)
    visit(morphed ?? object, span, matrix.premultiply(toFrame))
  }
}

/** The box of one instance or batch item, in its own frame. */
export function itemBoxOf(object: Drawable, index: number, shapes: ShapeCache): Box3 | undefined {
  if (!canMeasure(object)) return undefined
  const batch = object as BatchedMesh
  const span = object.isBatchedMesh
    ? batch.getGeometryRangeAt(batch.getGeometryIdAt(index))!
    : drawnSpanOf(object.geometry)
  return shapes.of(object, span).box
}
