import type { Object3D } from 'three'
import type { PickableOptions } from './pickableOptions.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/**
 * Makes an existing object a Pickable, as `<Pickable>` does for its group: one part of a loaded model, say.
 * The object is not changed. Returns the function that undoes it, after which the object is whatever it was before.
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

/**
 * Changes some options of the Pickable with this full id, or on this object, and keeps the others. The selection and
 * the hover stay as they are. A `<Pickable>` goes back to its props when it next renders.
 */
export function updatePickable(store: PickingStore, target: string | Object3D, changes: PickableOptions): void {
  const { registry } = internalsOf(store)
  const record = typeof target === 'string' ? registry.get(target) : registry.at(target)
  if (!record || record === 'through') {
    const name = typeof target === 'string' ? `with the id "${target}"` : 'on this object'
    throw new Error(`There is no Pickable ${name} to update. Register it first.`)
  }
  registry.update(record, { ...record.options, ...changes })
}
