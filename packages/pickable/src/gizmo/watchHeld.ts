import { isLocked } from '../core/store/isLocked.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { Held } from './Targets.ts'

/** The result tells whether any of the things has been locked or unmounted since this call. */
export function watchHeld(store: PickingStore, things: readonly Held[]): () => boolean {
  const { registry } = internalsOf(store)
  // By object, since another Pickable may take over an id.
  const owners = [...new Set(things.map(({ movable }) => movable.target.id))].map(
    (id) => [id, registry.get(id)?.object] as const,
  )
  return () =>
    owners.some(([id, object]) => registry.get(id)?.object !== object || isLocked(store, id)) ||
    // A drei `<Instance>` goes without its Pickable.
    things.some(({ movable }) => !movable.object.parent)
}
