import { useMemo, useState } from 'react'
import type { KeyboardEvent } from 'react'
import type { PickSelection } from '../../core.ts'
import { HiddenRows } from '../model/HiddenRows.ts'
import { isShortcut } from '../model/isShortcut.ts'
import type { TreeRow } from '../model/TreeRow.ts'
import type { TreeRows } from '../model/TreeRows.ts'
import { useGetter } from '../useGetter.ts'
import type { TreeEditProps } from './editProps.ts'
import type { Move } from './useMove.ts'

/** What the rows need to show and make edits. A function is missing where the app does not take that edit. */
export interface TreeEdits {
  getHidden(): HiddenRows
  toggleHidden: ((row: TreeRow) => void) | undefined
  setLocked: TreeEditProps['onLockedChange']
  /** The key of the row whose name is being typed. */
  renaming: string | null
  canRename(row: TreeRow): boolean
  startRename(row: TreeRow): void
  endRename(row: TreeRow, name: string | null): void
  moves: boolean
  /** Acts on a key that was pressed on this row, if it is that of an edit. */
  takesKey(event: KeyboardEvent, row: TreeRow): boolean
}

const NOTHING: PickSelection = []

export function useTreeEdits(props: TreeEditProps, rows: TreeRows, move: Move): TreeEdits {
  const { hidden = NOTHING, onHiddenChange, onLockedChange, onRename, onReparent } = props
  const hiddenRows = useMemo(() => new HiddenRows(hidden), [hidden])
  const [renaming, setRenaming] = useState<string | null>(null)
  const canRename = ({ indices, node }: TreeRow): boolean =>
    onRename !== undefined && !indices && props.canRename?.(node.info) !== false
  // Or else the field would take the focus when its row came back.
  if (renaming !== null && !rows.get(renaming)) setRenaming(null)

  return {
    getHidden: useGetter(hiddenRows),
    toggleHidden: onHiddenChange && ((row) => onHiddenChange(hiddenRows.toggled(row))),
    setLocked: onLockedChange,
    renaming,
    canRename,
    startRename: ({ key }) => setRenaming(key),
    endRename({ id }, name) {
      setRenaming(null)
      if (name !== null) onRename?.(id, name)
    },
    moves: onReparent !== undefined,
    takesKey(event, row) {
      if (event.key === 'F2' && canRename(row)) setRenaming(row.key)
      else if (onReparent && isShortcut(event, 'x')) move.pickUp(move.loadOf(row))
      else if (move.held && isShortcut(event, 'v')) move.putDown(event.shiftKey ? null : row.id)
      else if (move.held && event.key === 'Escape') move.cancel()
      else return false
      return true
    },
  }
}
