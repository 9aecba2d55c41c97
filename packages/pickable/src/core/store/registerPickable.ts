import type { Object3D } from 'three'
import type { PickableOptions } from './pickableOptions.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/**
 * Makes an existing object a Pickable, as `<Pickable>` does for its group: one part of a loaded model, say.
 * The object is not changed. Returns the function that undoes it.
 */
export function registerPickable(
  store: PickingStore,
  object: Object3D,
  options: PickableOptions & { id?: string } = {},
): () => void {
  const { registry } = internalsOf(store)
  const record = registry.add(options.id ?? registry.generateId(), object, options)
  return () => registry.remove(record)
}
