'use client'

import { useMemo, useRef } from 'react'
import type { CSSProperties, ReactNode } from 'react'
import { useStore } from 'zustand/react'
import { isLocked } from '../../core.ts'
import type { PickableInfo, SelectionEntry } from '../../core.ts'
import { counted, defaultLabel } from '../model/labels.ts'
import type { GetItemLabel } from '../model/labels.ts'
import { activeKey, rowKey } from '../model/rowKeys.ts'
import type { TreeRow } from '../model/TreeRow.ts'
import { selectedCount, TreeSelection } from '../model/TreeSelection.ts'
import { Panel } from '../Panel.tsx'
import type { PanelProps } from '../Panel.tsx'
import { useGetter } from '../useGetter.ts'
import { usePanelStore } from '../usePanelStore.ts'
import { VirtualRows } from '../VirtualRows.tsx'
import type { TreeEditProps } from './editProps.ts'
import { MoveBar } from './MoveBar.tsx'
import { Row } from './Row.tsx'
import { SearchField } from './SearchField.tsx'
import { ToolButton } from './ToolButton.tsx'
import { useMove } from './useMove.ts'
import { useReveal } from './useReveal.ts'
import { useRowDrag } from './useRowDrag.ts'
import { useTreeEdits } from './useTreeEdits.ts'
import { useTreeGrid } from './useTreeGrid.ts'
import { useTreeRows } from './useTreeRows.ts'

export interface SceneTreeProps extends PanelProps, TreeEditProps {
  /** Return `false` to leave a Pickable out of the tree. Those inside it move up a level. */
  filter?: (info: PickableInfo) => boolean
  /** Renders your own controls at the end of a row, such as a toggle or a field. The right arrow key reaches them. */
  renderActions?: (info: PickableInfo) => ReactNode
  /** Renders a mark of your own, such as a coloured dot, after a row's label. An item's row also gives its `index`. */
  renderMark?: (info: PickableInfo, index?: number) => ReactNode
  /** Lets the row of an `indexed` Pickable expand to show its items, in their groups, and the search find them. @default false */
  showItems?: boolean
  /** Names an item's row. By default, the `label` from the Pickable's `getItem`, or else "Item" and its index. */
  getItemLabel?: GetItemLabel
}

/** With more levels than this, the names matter more than the indents. */
const DEEP = 8

function selectedItemsOf(row: TreeRow, entry: SelectionEntry | undefined): number | undefined {
  if (!row.indices) return entry?.indices?.length
  const count = selectedCount(row, entry)
  return count > 0 && count < row.indices.length ? count : undefined
}

/** A DOM panel that lists the Pickables and Joints as a searchable tree, in step with the selection and the hover. */
export function SceneTree(props: SceneTreeProps): ReactNode {
  const store = usePanelStore('<SceneTree>')
  const { filter, renderActions, showItems = false, getItemLabel, onReparent, canReparent } = props
  const { getLabel = defaultLabel, 'aria-label': label = 'Scene', renderMark } = props
  const grid = useRef<HTMLDivElement>(null)
  const selection = useStore(store, (state) => state.selection)
  const entries = useMemo(() => new Map(selection.map((entry) => [entry.id, entry])), [selection])
  const gestures = useMemo(() => new TreeSelection(store), [store])
  const rowsState = useTreeRows(store, { getLabel, getItemLabel, filter, showItems })
  const { rows, query, isBusy, setQuery, setOpen } = rowsState
  const getRows = useGetter(rows)
  const clear = store.getState().clearSelection
  const searching = query.trim() !== ''
  const move = useMove(store, rowsState, { onReparent, canReparent, getLabel, gestures })
  const edits = useTreeEdits(props, rows, move)
  const { state, gridProps } = useTreeGrid(
    { rows, selection, entries, gestures, label, searching, drags: edits.moves, clear },
    grid,
  )
  const drag = useRowDrag(move, rowsState, state)
  const reveal = useReveal(selection, gestures, move.last, rowsState, state, grid)
  const { focusedKey } = state.selectionManager
  const focusedRow = focusedKey === null ? undefined : rows.get(String(focusedKey))
  const active = selection.at(-1)
  const activeRow = active && (rows.get(activeKey(active)!) ?? rows.get(rowKey(active.id)))
  const { count } = rows
  const emptyText = searching ? 'Nothing matches' : 'Nothing to pick'

  const enterRows = (): void => {
    const first = searching && rows.firstMatch()
    if (first) state.selectionManager.setFocusedKey(first.key)
    grid.current?.focus()
  }
  const pickUp = (row: TreeRow): void => {
    move.pickUp(move.loadOf(row))
    grid.current?.focus()
  }

  return (
    <Panel
      className={props.className}
      style={props.style}
      getLabel={props.getLabel}
      getItemLabel={getItemLabel}
      store={store}
      kind="scene-tree"
    >
      <div className="pickable-toolbar">
        <SearchField label={`Search: ${label}`} value={query} onChange={setQuery} onLeave={enterRows} />
        <output className="pickable-note">{searching && !isBusy && counted(rows.matchCount, 'result')}</output>
        {props.onRename && (
          <ToolButton
            icon="rename"
            label="Rename"
            keys="F2"
            onPress={activeRow && edits.canRename(activeRow) ? () => edits.startRename(activeRow) : undefined}
          />
        )}
        {onReparent && (
          <ToolButton
            icon="move"
            label="Move"
            keys="Control+X Meta+X"
            onPress={
              activeRow && !activeRow.indices && !isLocked(store, activeRow.id) ? () => pickUp(activeRow) : undefined
            }
          />
        )}
      </div>
      <div
        {...gridProps}
        {...(onReparent && drag.dragProps)}
        ref={grid}
        className="pickable-scroller"
        style={{ '--_levels': Math.max(1, rows.depth - 1) } as CSSProperties}
        data-deep={rows.depth > DEEP || undefined}
        aria-busy={isBusy || undefined}
        hidden={count === 0}
      >
        <VirtualRows count={count} margin={6} kept={focusedRow?.index ?? -1} reveal={reveal}>
          {(index) => {
            const row = rows.at(index)!
            const isWhole = !row.indices
            return (
              <Row
                key={row.key}
                {...{ store, getRows, index, state, edits, getLabel, getItemLabel, renderActions, renderMark, setOpen }}
                selectedItems={selectedItemsOf(row, entries.get(row.id))}
                active={row.id === active?.id && (isWhole || row.key === activeRow?.key)}
                held={isWhole && move.held?.has(row.id) === true}
                isDropTarget={isWhole && drag.over?.parentId === row.id && drag.over.accepts}
              />
            )
          }}
        </VirtualRows>
      </div>
      {count === 0 && <p className="pickable-empty">{isBusy ? 'Searching…' : emptyText}</p>}
      {onReparent && (
        <MoveBar
          {...{ move, drag }}
          parent={focusedRow && { id: focusedRow.id, label: getLabel(focusedRow.node.info) }}
          onEnd={() => grid.current?.focus()}
        />
      )}
    </Panel>
  )
}
