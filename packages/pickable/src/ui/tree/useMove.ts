import { useState } from 'react'
import { findPickable } from '../../core.ts'
import type { PickingStore } from '../../core.ts'
import { counted } from '../model/labels.ts'
import type { GetLabel } from '../model/labels.ts'
import { movableAmong, planMove } from '../model/reparenting.ts'
import type { MovePlan } from '../model/reparenting.ts'
import { rowKey } from '../model/rowKeys.ts'
import type { TreeRow } from '../model/TreeRow.ts'
import type { TreeSelection } from '../model/TreeSelection.ts'
import type { TreeEditProps } from './editProps.ts'
import type { TreeRowsState } from './useTreeRows.ts'

/** Rows on their way to another parent, whether by a drag, by keys or by buttons. `null` is the top level. */
export interface Move {
  /** What has been picked up. */
  held: ReadonlySet<string> | null
  /** What the last step did, or why it did nothing. */
  message: string
  /** The last move by keys or buttons, whose row the focus follows. */
  last: { id: string; parentId: string | null } | null
  /** The ids that would go with this row: the selection if it is part of that, without what is locked. */
  loadOf(row: TreeRow): string[]
  pickUp(ids: readonly string[]): void
  plan(parentId: string | null): MovePlan
  /** False when it is refused, and the rows are still held. */
  putDown(parentId: string | null, options?: { byDrag: boolean }): boolean
  cancel(): void
}

interface MoveOptions extends Pick<TreeEditProps, 'onReparent' | 'canReparent'> {
  getLabel: GetLabel
  gestures: TreeSelection
}

export function useMove(store: PickingStore, { rows, setOpen }: TreeRowsState, options: MoveOptions): Move {
  const { onReparent, canReparent, getLabel, gestures } = options
  const [held, setHeld] = useState<ReadonlySet<string> | null>(null)
  const [message, setMessage] = useState('')
  const [last, setLast] = useState<Move['last']>(null)
  const nameOf = (ids: readonly string[]): string => {
    const info = ids.length === 1 ? findPickable(store, ids[0]!) : null
    return info ? getLabel(info) : counted(ids.length, 'object')
  }
  const plan = (parentId: string | null): MovePlan => planMove(store, [...(held ?? [])], parentId, canReparent)

  return {
    held: onReparent ? held : null,
    message,
    last,
    plan,
    loadOf(row) {
      if (row.indices) return []
      const wholes = store.getState().selection.flatMap(({ id, indices }) => (indices || !rows.lists(id) ? [] : id))
      return movableAmong(store, wholes.includes(row.id) ? wholes : [row.id])
    },
    pickUp(ids) {
      setHeld(ids.length > 0 ? new Set(ids) : null)
      setMessage(ids.length > 0 ? `Choose a new parent for ${nameOf(ids)}` : 'That cannot be moved')
    },
    putDown(parentId, how) {
      const { ids, refusal } = plan(parentId)
      if (!ids) {
        setMessage(refusal)
        return false
      }
      setHeld(null)
      setMessage(`Moved ${nameOf(ids)} ${parentId === null ? 'to the top level' : `into ${nameOf([parentId])}`}`)
      if (parentId !== null) setOpen([rowKey(parentId)], true)
      // The way to the new parent may have selected that.
      gestures.only([...held!])
      if (!how?.byDrag) setLast({ id: [...held!].at(-1)!, parentId })
      onReparent?.(ids, parentId)
      return true
    },
    cancel() {
      setHeld(null)
      setMessage('Not moved')
    },
  }
}
