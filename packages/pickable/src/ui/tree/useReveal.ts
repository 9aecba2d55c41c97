import { useLayoutEffect, useRef, useState } from 'react'
import type { RefObject } from 'react'
import type { PickSelection } from '../../core.ts'
import { activeKey, parseRowKey, rowKey } from '../model/rowKeys.ts'
import type { TreeSelection } from '../model/TreeSelection.ts'
import { isField } from './actionEvents.ts'
import type { RowState } from './collectionOf.ts'
import type { Move } from './useMove.ts'
import type { TreeRowsState } from './useTreeRows.ts'

/** Brings the row of what was selected elsewhere, or moved, into the tree, and gives the place to scroll to. */
export function useReveal(
  selection: PickSelection,
  gestures: TreeSelection,
  moved: Move['last'],
  { rows, query, isBusy, setQuery, setOpen }: TreeRowsState,
  { selectionManager }: RowState,
  tree: RefObject<HTMLElement | null>,
): { index: number } | null {
  const [place, setPlace] = useState<{ index: number } | null>(null)
  const seen = useRef<PickSelection>(null)
  const seenQuery = useRef(query)
  const seenMove = useRef(moved)
  const arriving = useRef(moved)
  const wanted = useRef<string>(undefined)

  // Each step renders again, until the row shows. An id that has not mounted waits.
  useLayoutEffect(() => {
    if (seen.current !== selection) {
      wanted.current = gestures.acknowledge(selection) ? undefined : activeKey(selection.at(-1))
      if (selection.at(-1)?.id !== arriving.current?.id) arriving.current = null
    }
    seen.current = selection
    if (seenQuery.current !== query) {
      seenQuery.current = query
      // Results are read from the top, and the end of a search goes back to the selection.
      wanted.current = query ? undefined : activeKey(selection.at(-1))
      setPlace({ index: 0 })
    }
    if (moved && seenMove.current !== moved) {
      seenMove.current = arriving.current = moved
      wanted.current = rowKey(moved.id)
    }
    // The app may make the move later, and mount the row anew.
    const move = arriving.current
    if (move && rows.find(rowKey(move.id))?.node.info.parentId === move.parentId) {
      arriving.current = null
      wanted.current = rowKey(move.id)
    }
    if (wanted.current === undefined || isBusy) return
    const { id, item } = parseRowKey(wanted.current)
    if (!rows.lists(id)) return
    const row = rows.find(wanted.current) ?? rows.find(rowKey(id))
    const lacksItem = item !== undefined && row?.item === undefined && row?.hasItems === true
    if (!row || (lacksItem && query.trim())) return setQuery('')
    if (lacksItem && row.items?.isPending) return
    const hidesItem = lacksItem && !row.open
    if (row.index < 0 || hidesItem) {
      const around = hidesItem ? [row.key] : []
      for (let outer = row.parent; outer; outer = outer.parent) around.push(outer.key)
      return setOpen(around, true)
    }
    wanted.current = undefined
    // The focus follows the focused row, and must not be taken from someone who is typing.
    if (!isField(tree.current!.querySelector(':focus'))) selectionManager.setFocusedKey(row.key)
    setPlace({ index: row.index })
  }, [selection, gestures, moved, rows, query, isBusy, setQuery, setOpen, selectionManager, tree])

  return place
}
