import { useEffect, useReducer } from 'react'
import { findItem, subscribeToPickableChanges } from '../../core.ts'
import type { Item, PickingStore } from '../../core.ts'

/** What `getItem` says of an index, asked again when the Pickable changes. */
export function useItem(store: PickingStore, id: string, index: number | undefined): Item | null {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    if (index !== undefined) return subscribeToPickableChanges(store, (ids) => ids.includes(id) && renderAgain())
  }, [store, id, index])
  return index === undefined ? null : findItem(store, id, index)
}
