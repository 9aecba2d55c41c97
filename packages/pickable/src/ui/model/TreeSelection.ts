import type { PickingStore, PickSelection } from '../../core/index.ts'
import type { PickableNode } from './Branch.ts'
import type { TreeRow, TreeRows } from './TreeRows.ts'

const selectableIds = (nodes: readonly PickableNode[]): string[] =>
  nodes.filter(({ selectable }) => selectable).map(({ info }) => info.id)

/** Turns a tree's gestures into store actions, so that entries it does not touch keep their indices and their order. */
export class TreeSelection {
  private readonly store: PickingStore
  /** Where a run of Shift gestures began, and what was selected then. */
  private range: { anchor: string; base: PickSelection } | null = null
  /** The id that the last request makes active. A controlled selection answers later, or never. */
  private expected: string | undefined

  constructor(store: PickingStore) {
    this.store = store
  }

  replace(row: TreeRow | undefined): void {
    if (!row?.node.selectable) return
    this.begin(row.id)
    this.store.getState().select(row.id)
  }

  toggle(row: TreeRow | undefined): void {
    if (!row) return
    const { selection, select } = this.store.getState()
    const held = selection.some(({ id }) => id === row.id)
    if (!held && !row.node.selectable) return
    this.begin(held ? selection.findLast(({ id }) => id !== row.id)?.id : row.id)
    select(row.id, 'toggle')
  }

  extend(rows: TreeRows, to: TreeRow | undefined): void {
    if (!to) return
    const { selection, select } = this.store.getState()
    this.range ??= { anchor: selection.at(-1)?.id ?? to.id, base: selection }
    const from = rows.nearest(this.range.anchor) ?? to
    const ids = selectableIds(rows.slice(Math.min(from.index, to.index), Math.max(from.index, to.index) + 1))
    if (from.index > to.index) ids.reverse()
    this.expected = ids.at(-1)
    select([...this.range.base, ...ids])
  }

  /** The active entry stays the active one. */
  all(rows: TreeRows): void {
    const { selection, select } = this.store.getState()
    const ids = [...selectableIds(rows.slice()), ...selection.slice(-1).map(({ id }) => id)]
    this.begin(ids.at(-1))
    select(ids, 'add')
  }

  /** Call once for each new selection. True when the tree asked for it. */
  acknowledge(selection: PickSelection): boolean {
    const own = this.expected !== undefined && this.expected === selection.at(-1)?.id
    this.expected = undefined
    if (!own) this.range = null
    return own
  }

  private begin(expected: string | undefined): void {
    this.range = null
    this.expected = expected
  }
}
