import { isSelectable } from '../../core.ts'
import type { PickingStore, PickSelection, SelectionEntry } from '../../core.ts'
import { activeKey } from './rowKeys.ts'
import type { TreeRow, TreeRows } from './TreeRows.ts'

const entryOf = ({ id, item }: TreeRow): SelectionEntry =>
  item === undefined ? { id } : { id, indices: [item], activeIndex: item }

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
    this.store.getState().select(entryOf(row))
  }

  toggle(row: TreeRow | undefined): void {
    if (!row) return
    const { selection, select } = this.store.getState()
    const held = selection.find(({ id }) => id === row.id)
    if (!held && !row.node.selectable) return
    const leaves = held && (row.item === undefined || (held.indices?.length === 1 && held.indices[0] === row.item))
    this.begin(leaves ? selection.findLast(({ id }) => id !== row.id)?.id : row.id)
    select(entryOf(row), 'toggle')
  }

  extend(rows: TreeRows, to: TreeRow | undefined): void {
    if (!to) return
    const { selection, select } = this.store.getState()
    this.range ??= { anchor: activeKey(selection.at(-1)) ?? to.key, base: selection }
    const from = rows.nearest(this.range.anchor) ?? to
    const entries = rows.entries(Math.min(from.index, to.index), Math.max(from.index, to.index) + 1)
    if (from.index > to.index) entries.reverse()
    if (to.item !== undefined && to.node.selectable) entries.push(entryOf(to))
    this.expected = entries.at(-1)?.id
    select([...this.range.base, ...entries])
  }

  /** A search's matches replace the selection, since the next key may delete it. The active entry stays so if it can. */
  all(rows: TreeRows, searching: boolean): void {
    const { selection, select } = this.store.getState()
    const ids = rows.matches().flatMap(({ selectable, info }) => (selectable ? info.id : []))
    const active = selection.at(-1)?.id
    if (active !== undefined && (!searching || ids.includes(active))) ids.push(active)
    this.begin(ids.at(-1))
    select(ids, searching ? 'replace' : 'add')
  }

  /** Selects these and leaves the view where it is. */
  only(ids: readonly string[]): void {
    const selectable = ids.filter((id) => isSelectable(this.store, id))
    this.begin(selectable.at(-1))
    this.store.getState().select(selectable)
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
