import { isLocked } from '../../core.ts'
import type { PickableInfo, PickingStore } from '../../core.ts'
import type { HiddenRows } from './HiddenRows.ts'
import type { TreeRow, TreeRows } from './TreeRows.ts'

/** That a row is hidden, or locked. */
export interface Status {
  /** The Pickable round it that makes it so. `null` when it is the row's own. */
  from: PickableInfo | null
}

/** Nearest first. An item is inside its Pickable. */
const around = (rows: TreeRows, { id, item, node }: TreeRow): PickableInfo[] =>
  item === undefined ? rows.around(id) : [node.info, ...rows.around(id)]

export function hiddenStatus(hidden: HiddenRows, rows: TreeRows, row: TreeRow): Status | null {
  const from = around(rows, row).findLast(({ id }) => hidden.has(id)) ?? null
  return from || hidden.has(row.id, row.item) ? { from } : null
}

export function lockedStatus(store: PickingStore, rows: TreeRows, row: TreeRow): Status | null {
  if (!isLocked(store, row.id)) return null
  return { from: around(rows, row).findLast(({ id }) => isLocked(store, id)) ?? null }
}
