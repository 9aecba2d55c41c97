import { useSyncExternalStore } from 'react'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { useScope } from './context.ts'

const never = (): (() => void) => () => {}

/** Inside an `<IdScope>`, an id means the scope's own Pickable if there is one, and is taken in full otherwise. */
export function useFullId(user: string, id: string): { store: PickingStore; fullId: string } {
  const { store, prefix } = useScope(user)
  const { registry } = internalsOf(store)
  const resolve = (): string => {
    const mounted = (full: string): boolean =>
      Boolean(registry.get(full) ?? registry.get(full.replace(/:[tr][xyz]$/, '')))
    return prefix !== '' && (mounted(prefix + id) || !(mounted(id) || id.startsWith(prefix))) ? prefix + id : id
  }
  return { store, fullId: useSyncExternalStore(prefix === '' ? never : registry.subscribe, resolve, resolve) }
}
