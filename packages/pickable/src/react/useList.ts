import { useMemo, useSyncExternalStore } from 'react'
import { HookUpdates } from '../core/store/HookUpdates.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { useScope } from './context.ts'

/** Lists again after each change to the registry. Empty on a server and while hydrating, where no Canvas has mounted. */
export function useList<Item>(user: string, list: (store: PickingStore) => Item[]): Item[] {
  const { store } = useScope(user)
  const updates = internalsOf(store).service(HookUpdates)
  const { read, readOnServer } = useMemo(() => {
    const none: Item[] = []
    const last = { version: 0, items: none }
    return {
      readOnServer: () => none,
      read(): Item[] {
        if (last.version !== updates.version) last.items = list(store)
        last.version = updates.version
        return last.items
      },
    }
  }, [store, updates, list])
  return useSyncExternalStore(updates.subscribe, read, readOnServer)
}
