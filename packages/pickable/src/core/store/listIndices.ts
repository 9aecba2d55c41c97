import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/** Lists the indices of an `indexed` Pickable's current items, ascending. Empty for any other id. */
export function listIndices(store: PickingStore, id: string): number[] {
  const { registry } = internalsOf(store)
  if (!registry.get(id)?.options.indexed) return []
  const items = registry.itemsOf(id)
  return typeof items === 'number' ? [...Array(items).keys()] : items
}

/** Whether the Pickable with this full id is `indexed`. */
export function isIndexed(store: PickingStore, id: string): boolean {
  return internalsOf(store).registry.get(id)?.options.indexed === true
}
