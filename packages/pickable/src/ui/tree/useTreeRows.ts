import { useCallback, useMemo, useState } from 'react'
import type { PickableInfo, PickingStore } from '../../core.ts'
import { isIndexed } from '../../core/store/listIndices.ts'
import type { GetLabel } from '../model/labels.ts'
import { RowCounter, searchFor } from '../model/RowCounter.ts'
import { TreeRows } from '../model/TreeRows.ts'
import { usePickableTree } from '../usePickableTree.ts'
import { useItemLists } from './useItemLists.ts'

export interface TreeRowsState {
  rows: TreeRows
  query: string
  setQuery(query: string): void
  setOpen(ids: readonly string[], open: boolean): void
}

const NONE: ReadonlySet<string> = new Set()

/**
 * The rows, with the search and the collapsed rows behind them. A search starts with all open, and leaves the tree as
 * it found it.
 */
export function useTreeRows(
  store: PickingStore,
  getLabel: GetLabel,
  filter: ((info: PickableInfo) => boolean) | undefined,
  showItems: boolean,
): TreeRowsState {
  const tree = usePickableTree(store)
  const [query, setText] = useState('')
  const [collapsedInTree, collapseInTree] = useState(NONE)
  const [collapsedInSearch, collapseInSearch] = useState(NONE)
  const search = useMemo(() => searchFor(query, getLabel), [query, getLabel])
  const collapsed = search ? collapsedInSearch : collapsedInTree
  const collapse = search ? collapseInSearch : collapseInTree
  const [itemLists, setItemsOpen] = useItemLists(store)
  // A search does not look at items, and must not hide a match inside a row that is closed for their sake.
  const hasItems = showItems && !search
  const counter = useMemo(() => new RowCounter(tree, filter, search, hasItems), [tree, filter, search, hasItems])
  const counted = counter.count(collapsed, itemLists)
  const rows = useMemo(() => new TreeRows(counter, counted), [counter, counted])

  const setQuery = useCallback((text: string) => {
    setText(text)
    collapseInSearch(NONE)
  }, [])
  const setOpen = useCallback(
    (ids: readonly string[], open: boolean) => {
      const indexed = hasItems ? ids.filter((id) => isIndexed(store, id)) : []
      if (indexed.length > 0) setItemsOpen(indexed, open)
      collapse((before) => {
        const next = new Set(before)
        for (const id of ids) next[open ? 'delete' : 'add'](id)
        return next
      })
    },
    [store, hasItems, setItemsOpen, collapse],
  )
  return { rows, query, setQuery, setOpen }
}
