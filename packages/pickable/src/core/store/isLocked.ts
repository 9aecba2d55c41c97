import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/** Whether the Pickable with this full id, or one that contains it, is `locked`. */
export function isLocked(store: PickingStore, id: string): boolean {
  const { registry } = internalsOf(store)
  const record = registry.get(id)
  return record !== undefined && registry.pathOf(record).some(({ options }) => options.locked)
}
