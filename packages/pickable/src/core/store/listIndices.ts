import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/** Lists the indices of an `indexed` Pickable's current items, ascending. Empty for any other id. */
export function listIndices(store: PickingStore, id: string): number[] {
  return isIndexed(store, id) ? internalsOf(store).itemsOf(id) : []
}

/** Whether the Pickable with this full id is `indexed`. */
export function isIndexed(store: PickingStore, id: string): boolean {
  return internalsOf(store).registry.get(id)?.options.indexed === true
}
