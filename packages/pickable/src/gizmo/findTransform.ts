import { Matrix4 } from 'three'
import { isLocked } from '../core/store/isLocked.ts'
import type { SelectionEntry } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { freeMovables, movablesOf } from './findMovables.ts'
import { parentOf, readTransform, worldMatrixOf } from './Movable.ts'
import type { Movable } from './Movable.ts'
import { assertEdit } from './setTransforms.ts'
import type { PickableTransform } from './setTransforms.ts'
import { movedTo, scaledTo, transformOf, turnedTo } from './Transform.ts'

export interface FindTransformOptions {
  /** Gives the transform of this instance or `BatchedMesh` item, in place of the whole Pickable's. */
  index?: number
  /** The transform that would keep it in place as a child of the Pickable with this id, or of the scene for `null`. */
  relativeTo?: string | null
  /**
   * Gives the transform that it would have with these values. A rotation keeps its shape in the world, as the gizmo's
   * does.
   */
  edit?: Partial<Pick<PickableTransform, 'position' | 'quaternion' | 'scale'>>
  /** Gives `null` for what the gizmo does not move: what is locked, a joint, or a skin without its bones. */
  movableOnly?: boolean
}

function isFree(store: PickingStore, entry: SelectionEntry, movable: Movable): boolean {
  const parent = parentOf(movable)
  return parent ? freeMovables(store, [entry], parent).length > 0 : !isLocked(store, entry.id)
}

/**
 * Returns the position, rotation and scale of the Pickable with this full id. `null` if it is not mounted, the item is
 * a point or a face, or `relativeTo` is not mounted or has a scale of 0.
 */
export function findTransform(
  store: PickingStore,
  id: string,
  options: FindTransformOptions = {},
): PickableTransform | null {
  const { index, relativeTo, edit, movableOnly } = options
  if (edit) assertEdit({ ...edit, id })
  const { registry } = internalsOf(store)
  const entry = index === undefined ? { id } : { id, indices: [index] }
  const [movable] = movablesOf(registry, entry)
  if (!movable || (movableOnly && !isFree(store, entry, movable))) return null
  // It names no mesh, so that it stands for the item in all of them.
  const target = index === undefined ? { id } : { id, index }
  let transform = readTransform(movable)
  if (relativeTo === undefined && !edit) return { ...target, ...transform }

  const { object, slot } = movable
  const pivot = slot === undefined ? object.pivot : null
  const parent =
    relativeTo === undefined ? parentOf(movable) : relativeTo === null ? null : registry.get(relativeTo)?.object
  if (parent === undefined) return null
  object.updateWorldMatrix(true, false)
  parent?.updateWorldMatrix(true, false)
  const frame = parent?.matrixWorld ?? new Matrix4()
  if (relativeTo !== undefined) {
    if (frame.determinant() === 0) return null
    const matrix = worldMatrixOf(movable, new Matrix4()).premultiply(frame.clone().invert())
    transform = transformOf(matrix, transform.scale, pivot)
  }
  if (edit?.quaternion) transform = turnedTo(transform, edit.quaternion, frame, pivot)
  if (edit?.scale) transform = scaledTo(transform, edit.scale, pivot)
  if (edit?.position) transform = movedTo(transform, edit.position)
  return { ...target, ...transform }
}
