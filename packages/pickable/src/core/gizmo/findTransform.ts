import { Matrix4 } from 'three'
import { internalsOf } from '../store/store.ts'
import type { PickingStore } from '../store/store.ts'
import { movablesOf } from './findMovables.ts'
import { readTransform, worldMatrixOf } from './Movable.ts'
import type { PickableTransform } from './setTransforms.ts'
import { transformOf } from './Transform.ts'

export interface FindTransformOptions {
  /** One of its instances or batch items. */
  index?: number
  /** The transform that would keep it in place as a child of the Pickable with this id, or of the scene for `null`. */
  relativeTo?: string | null
}

/**
 * The transform of the Pickable with this full id. `null` when there is none: it is not mounted, the item is a point or
 * a face, or `relativeTo` is not mounted or has a scale of 0.
 */
export function findTransform(
  store: PickingStore,
  id: string,
  options: FindTransformOptions = {},
): PickableTransform | null {
  const { index, relativeTo } = options
  const { registry } = internalsOf(store)
  const [movable] = movablesOf(registry, index === undefined ? { id } : { id, indices: [index] })
  if (!movable) return null
  const own = readTransform(movable)
  if (relativeTo === undefined) return { ...movable.target, ...own }

  const { object, slot } = movable
  object.updateWorldMatrix(true, false)
  const matrix = worldMatrixOf(movable, new Matrix4())
  if (relativeTo !== null) {
    const parent = registry.get(relativeTo)?.object
    parent?.updateWorldMatrix(true, false)
    if (!parent || parent.matrixWorld.determinant() === 0) return null
    matrix.premultiply(parent.matrixWorld.clone().invert())
  }
  return { ...movable.target, ...transformOf(matrix, own.scale, slot === undefined ? object.pivot : null) }
}
