import { isLocked } from '../../core.ts'
import type { PickableInfo, PickingStore } from '../../core.ts'
import type { HiddenRows } from './HiddenRows.ts'
import type { TreeRow } from './TreeRow.ts'
import type { TreeRows } from './TreeRows.ts'

/** That a row is hidden, or locked. */
export interface Status {
  /** The Pickable round it that makes it so. `null` when it is the row's own. */
  from: PickableInfo | null
}

/** Nearest first. An item is inside its Pickable. */
const around = (rows: TreeRows, { id, indices, node }: TreeRow): PickableInfo[] =>
  indices ? [node.info, ...rows.around(id)] : rows.around(id)

export function hiddenStatus(hidden: HiddenRows, rows: TreeRows, row: TreeRow): Status | null {
  const from = around(rows, row).findLast(({ id }) => hidden.has({ id })) ?? null
  return from || hidden.has(row) ? { from } : null
}

export function lockedStatus(store: PickingStore, rows: TreeRows, row: TreeRow): Status | null {
  if (!isLocked(store, row.id)) return null
  return { from: around(rows, row).findLast(({ id }) => isLocked(store, id)) ?? null }
}
