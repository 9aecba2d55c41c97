import { useCallback, useMemo, useState } from 'react'
import type { PickableInfo, PickingStore } from '../../core.ts'
import { isIndexed } from '../../core/store/listIndices.ts'
import { wordsOf } from '../model/labels.ts'
import type { GetItemLabel, GetLabel } from '../model/labels.ts'
import { RowCounter, searchFor } from '../model/RowCounter.ts'
import type { ItemLists } from '../model/RowCounter.ts'
import { parseRowKey } from '../model/rowKeys.ts'
import { TreeRows } from '../model/TreeRows.ts'
import { usePickableTree } from '../usePickableTree.ts'
import { useItemRows } from './useItemRows.ts'

export interface TreeRowsState {
  rows: TreeRows
  query: string
  /** A search has not been through all the items yet. */
  isBusy: boolean
  setQuery(query: string): void
  /** Takes the keys of rows. */
  setOpen(keys: readonly string[], open: boolean): void
}

interface TreeRowsOptions {
  getLabel: GetLabel
  getItemLabel: GetItemLabel | undefined
  filter: ((info: PickableInfo) => boolean) | undefined
  showItems: boolean
}

const NONE: ReadonlySet<string> = new Set()
const NO_LISTS: ItemLists = new Map()

/** The update of a set that makes it have these, or not. */
const having =
  (members: readonly string[], has: boolean) =>
  (before: ReadonlySet<string>): ReadonlySet<string> => {
    if (members.every((member) => before.has(member) === has)) return before
    const next = new Set(before)
    for (const member of members) next[has ? 'add' : 'delete'](member)
    return next
  }

/**
 * The rows, with the search and the collapsed rows behind them. A search starts with all open, and leaves the tree as
 * it found it.
 */
export function useTreeRows(store: PickingStore, options: TreeRowsOptions): TreeRowsState {
  const { getLabel, getItemLabel, filter, showItems } = options
  const tree = usePickableTree(store)
  const [query, setText] = useState('')
  const [collapsedInTree, collapseInTree] = useState(NONE)
  const [collapsedInSearch, collapseInSearch] = useState(NONE)
  const [openIndexed, setOpenIndexed] = useState(NONE)
  const [openGroups, setOpenGroups] = useState(NONE)
  const [closedGroups, setClosedGroups] = useState(NONE)
  const search = useMemo(() => searchFor(query, getLabel), [query, getLabel])
  const words = useMemo(() => (showItems ? wordsOf(query) : null), [query, showItems])
  const listed = useItemRows(store, { words: null, open: showItems ? openIndexed : NONE, toggled: openGroups })
  const found = useItemRows(store, { words, open: NONE, toggled: closedGroups, getItemLabel })
  const counter = useMemo(() => new RowCounter(tree, filter, search, showItems), [tree, filter, search, showItems])
  const counted = counter.count(search ? collapsedInSearch : collapsedInTree, (search ? found : listed) ?? NO_LISTS)
  const rows = useMemo(() => new TreeRows(counter, counted), [counter, counted])

  const setQuery = useCallback((text: string) => {
    setText(text)
    collapseInSearch(NONE)
    setClosedGroups(NONE)
  }, [])
  const searching = search !== undefined
  const setOpen = useCallback(
    (keys: readonly string[], open: boolean) => {
      const groups = keys.filter((key) => parseRowKey(key).path)
      const ids = keys.map(parseRowKey).flatMap(({ id, path }) => (path ? [] : id))
      if (searching) {
        collapseInSearch(having(ids, !open))
        setClosedGroups(having(groups, !open))
      } else {
        const indexed = showItems ? ids.filter((id) => isIndexed(store, id)) : []
        collapseInTree(having(ids, !open))
        setOpenIndexed(having(indexed, open))
        setOpenGroups(having(groups, open))
      }
    },
    [store, showItems, searching],
  )
  return { rows, query, isBusy: words !== null && found === null, setQuery, setOpen }
}
