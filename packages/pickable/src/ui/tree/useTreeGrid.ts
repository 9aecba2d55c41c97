import { useLayoutEffect, useMemo, useRef } from 'react'
import type { HTMLAttributes, KeyboardEvent, RefObject } from 'react'
import type { Key } from 'react-aria'
import { useGridList } from 'react-aria/useGridList'
import { useListState } from 'react-stately/useListState'
import type { PickSelection, SelectionEntry } from '../../core.ts'
import { activeKey, parseRowKey } from '../model/rowKeys.ts'
import type { TreeRow } from '../model/TreeRow.ts'
import type { TreeRows } from '../model/TreeRows.ts'
import { selectedCount } from '../model/TreeSelection.ts'
import type { TreeSelection } from '../model/TreeSelection.ts'
import { isActionsKey } from './actionEvents.ts'
import { collectionOf } from './collectionOf.ts'
import type { RowState } from './collectionOf.ts'
import { keyboardDelegateOf } from './keyboardDelegateOf.ts'
import { useActionFocus } from './useActionFocus.ts'

type Manager = RowState['selectionManager']

const NO_ELEMENT: RefObject<null> = Object.freeze({ current: null })

interface TreeGridOptions {
  rows: TreeRows
  selection: PickSelection
  gestures: TreeSelection
  /** The selection by id. */
  entries: ReadonlyMap<string, SelectionEntry>
  label: string
  searching: boolean
  /** A press may be the start of a drag of the whole selection, so it selects only when it ends. */
  drags: boolean
  clear(): void
}

/** React Aria's own manager only reports sets of keys, from which a click cannot be told from a Ctrl-click. */
function sendingToStore(manager: Manager, { rows, entries, gestures, searching, clear }: TreeGridOptions): Manager {
  const rowOf = (key: Key): TreeRow | undefined => rows.get(String(key))
  const overrides: Partial<Manager> = {
    replaceSelection: (key) => gestures.replace(rowOf(key)),
    toggleSelection: (key) => gestures.toggle(rowOf(key)),
    extendSelection: (key) => gestures.extend(rows, rowOf(key)),
    selectAll: () => gestures.all(rows, searching),
    clearSelection: clear,
    isSelected(key) {
      const entry = entries.get(parseRowKey(String(key)).id)
      const row = entry?.indices && rowOf(key)
      return row?.indices ? selectedCount(row, entry) === row.indices.length : entry !== undefined
    },
    canSelectItem: (key) => rowOf(key)?.node.selectable ?? false,
    // The grid announces changes to this, and the panels have one announcer already.
    rawSelection: 'all',
  }
  return Object.create(manager, Object.getOwnPropertyDescriptors(overrides)) as Manager
}

/** Focus, keyboard and selection for the rows. */
export function useTreeGrid(
  options: TreeGridOptions,
  ref: RefObject<HTMLDivElement | null>,
): { state: RowState; gridProps: HTMLAttributes<HTMLElement> } {
  const { rows, selection, gestures, label, drags } = options
  const collection = useMemo(() => collectionOf(rows), [rows])
  const selectedKeys = useMemo(() => selection.map(({ id }) => id), [selection])
  const list = useListState({ collection, selectedKeys, selectionMode: 'multiple', selectionBehavior: 'replace' })
  const state = { ...list, selectionManager: sendingToStore(list.selectionManager, options) }

  const keyboardDelegate = useMemo(() => keyboardDelegateOf(rows, ref), [rows, ref])
  const { gridProps } = useGridList(
    {
      'aria-label': label,
      isVirtualized: true,
      keyboardDelegate,
      shouldSelectOnPressUp: drags,
      // The search field does this job, and letters stay free for the app's shortcuts.
      disallowTypeAhead: true,
      // With an action, a tap replaces the selection as it does in the scene, and a long press starts a multiple one.
      onAction: (key) => gestures.replace(rows.get(String(key))),
    },
    state,
    // React Aria looks for the row to scroll to with CSS.escape, which jsdom lacks. There is nothing to scroll there.
    typeof CSS === 'undefined' ? NO_ELEMENT : ref,
  )

  // The focus moves on when its row goes. With no row to go to, tabbing into the grid would select the first.
  const lastFocus = useRef<{ rows: TreeRows; index: number }>(null)
  useLayoutEffect(() => {
    const { focusedKey } = list.selectionManager
    const last = focusedKey === null ? null : lastFocus.current
    const row =
      rows.nearest(String(focusedKey ?? activeKey(selection.at(-1)))) ??
      (last && rows.survivor(last.rows, last.index)) ??
      rows.at(0)
    lastFocus.current = row ? { rows, index: row.index } : null
    const key = row?.key ?? null
    if (key !== focusedKey) list.selectionManager.setFocusedKey(key)
  })

  const onFocusCapture = useActionFocus(ref, state)
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (!isActionsKey(event)) gridProps.onKeyDown?.(event)
  }
  const onKeyUp = (event: KeyboardEvent<HTMLElement>): void => {
    if (!isActionsKey(event)) gridProps.onKeyUp?.(event)
  }
  return { state, gridProps: { ...gridProps, role: 'treegrid', onFocusCapture, onKeyDown, onKeyUp } }
}
