import { useCallback, useEffect, useState } from 'react'
import type { PickingStore } from '../../core.ts'
import { listIndices } from '../../core/store/listIndices.ts'
import type { ItemLists } from '../model/RowCounter.ts'

/** Browsers limit an element's height, and Firefox's limit is about twice this many rows. */
export const MAX_ITEMS: number = 250_000

const POLL_MS = 250
/** A long list is read less often, so that reading takes no more than this share of the time. */
const BUSY_SHARE = 0.02

const itemsOf = (store: PickingStore, id: string): number[] => listIndices(store, id).slice(0, MAX_ITEMS)

const same = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((index, at) => index === b[at])

/** The items of the indexed Pickables that are open, and the function that opens and closes them. */
export function useItemLists(store: PickingStore): [ItemLists, (ids: readonly string[], open: boolean) => void] {
  const [lists, setLists] = useState<ItemLists>(() => new Map())

  // A mesh tells no one that its count has changed.
  useEffect(() => {
    if (lists.size === 0) return
    const check = (): void => {
      const start = performance.now()
      const now = Array.from(lists.keys(), (id) => [id, itemsOf(store, id)] as const)
      const changed = now.some(([id, items]) => !same(items, lists.get(id)!))
      if (changed) setLists((latest) => (latest === lists ? new Map(now) : latest))
      else timer = setTimeout(check, Math.max(POLL_MS, (performance.now() - start) / BUSY_SHARE))
    }
    let timer = setTimeout(check, POLL_MS)
    return () => clearTimeout(timer)
  }, [store, lists])

  const setOpen = useCallback(
    (ids: readonly string[], open: boolean) =>
      setLists((before) => {
        const next = new Map(before)
        for (const id of ids) {
          if (open) next.set(id, itemsOf(store, id))
          else next.delete(id)
        }
        return next
      }),
    [store],
  )
  return [lists, setOpen]
}
