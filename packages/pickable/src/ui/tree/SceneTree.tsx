'use client'

import { useMemo, useRef } from 'react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand/react'
import type { PickableInfo } from '../../core/index.ts'
import { counted, defaultLabel } from '../model/labels.ts'
import { TreeSelection } from '../model/TreeSelection.ts'
import { Panel } from '../Panel.tsx'
import type { PanelProps } from '../Panel.tsx'
import { useGetter } from '../useGetter.ts'
import { usePanelStore } from '../usePanelStore.ts'
import { VirtualRows } from '../VirtualRows.tsx'
import { Row } from './Row.tsx'
import { SearchField } from './SearchField.tsx'
import { useReveal } from './useReveal.ts'
import { useTreeGrid } from './useTreeGrid.ts'
import { useTreeRows } from './useTreeRows.ts'

export interface SceneTreeProps extends PanelProps {
  /** `false` leaves a Pickable out. Those inside it move up a level. */
  filter?: (info: PickableInfo) => boolean
  /** Controls at the end of a row, such as a toggle or a field. The right arrow key reaches them. */
  renderActions?: (info: PickableInfo) => ReactNode
}

/** The mounted Pickables and Joints as a searchable tree, bound to the selection and the hover. */
export function SceneTree({ filter, renderActions, ...panel }: SceneTreeProps): ReactNode {
  const store = usePanelStore('<SceneTree>')
  const { getLabel = defaultLabel, 'aria-label': label = 'Scene' } = panel
  const grid = useRef<HTMLDivElement>(null)
  const selection = useStore(store, (state) => state.selection)
  const entries = useMemo(() => new Map(selection.map((entry) => [entry.id, entry])), [selection])
  const gestures = useMemo(() => new TreeSelection(store), [store])
  const rowsState = useTreeRows(store, getLabel, filter)
  const { rows, query, setQuery, setOpen } = rowsState
  const getRows = useGetter(rows)
  const clear = store.getState().clearSelection
  const { state, gridProps } = useTreeGrid({ rows, selection, gestures, label, clear }, grid)
  const reveal = useReveal(selection, gestures, rowsState, state, grid)
  const { focusedKey } = state.selectionManager
  const { count } = rows
  const searching = query.trim() !== ''

  const enterRows = (): void => {
    const first = searching && rows.firstMatch()
    if (first) state.selectionManager.setFocusedKey(first.id)
    grid.current?.focus()
  }

  return (
    <Panel {...panel} aria-label={undefined} store={store} kind="scene-tree">
      <div className="pickable-toolbar">
        <SearchField label={`Search: ${label}`} value={query} onChange={setQuery} onLeave={enterRows} />
        <output className="pickable-note">{searching && counted(rows.matchCount, 'result')}</output>
      </div>
      <div {...gridProps} ref={grid} className="pickable-scroller" hidden={count === 0}>
        <VirtualRows
          count={count}
          margin={6}
          kept={focusedKey === null ? -1 : (rows.get(String(focusedKey))?.index ?? -1)}
          reveal={reveal}
        >
          {(index) => {
            const row = rows.at(index)!
            return (
              <Row
                key={row.id}
                {...{ store, getRows, index, state, getLabel, renderActions, setOpen }}
                itemCount={entries.get(row.id)?.indices?.length}
                active={row.id === selection.at(-1)?.id}
              />
            )
          }}
        </VirtualRows>
      </div>
      {count === 0 && <p className="pickable-empty">{searching ? 'Nothing matches' : 'Nothing to pick'}</p>}
    </Panel>
  )
}
