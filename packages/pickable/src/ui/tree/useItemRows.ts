import { useLayoutEffect, useMemo, useReducer } from 'react'
import type { PickingStore } from '../../core.ts'
import { ItemReader } from '../model/ItemReader.ts'
import { ItemRows } from '../model/ItemRows.ts'
import type { GetItemLabel } from '../model/labels.ts'
import type { ItemLists } from '../model/RowCounter.ts'
import { parseRowKey } from '../model/rowKeys.ts'

interface ItemRowsOptions {
  /** Those of a search, which lists the matches of every Pickable. */
  words: readonly string[] | null
  /** Without a search, the ids whose items are listed. */
  open: ReadonlySet<string>
  /** The keys of the groups that are not as they started: closed, or open in a search. */
  toggled: ReadonlySet<string>
  getItemLabel?: GetItemLabel | undefined
}

/** The rows inside indexed Pickables, by id. `null` until they have first been read. */
export function useItemRows(store: PickingStore, options: ItemRowsOptions): ItemLists | null {
  const { words, open, toggled, getItemLabel } = options
  const [version, renderAgain] = useReducer((count: number) => count + 1, 0)
  const reader = useMemo(() => new ItemReader(store, words, renderAgain), [store, words])
  useLayoutEffect(() => reader.follow(), [reader])
  useLayoutEffect(() => reader.request(open, getItemLabel), [reader, open, getItemLabel])

  return useMemo(() => {
    void version
    const readings = reader.read()
    if (!readings) return null
    const groups = Array.from(toggled, parseRowKey)
    const lists = new Map<string, ItemRows>()
    for (const id of words ? readings.keys() : open) {
      const items = readings.get(id)?.items
      if (words && items!.top.indices.length === 0) continue
      const paths = groups.flatMap((key) => (key.id === id && key.path ? [key.path] : []))
      lists.set(id, new ItemRows(items, words !== null, paths))
    }
    return lists
  }, [reader, version, words, open, toggled])
}
