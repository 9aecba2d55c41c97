import { isSelectable } from '../../core.ts'
import type { PickingStore, PickSelection, SelectionEntry } from '../../core.ts'
import { includesIndex } from '../../core/store/indices.ts'
import { activeKey } from './rowKeys.ts'
import type { TreeRow } from './TreeRow.ts'
import type { TreeRows } from './TreeRows.ts'

function entryOf({ id, item, indices }: TreeRow): SelectionEntry {
  if (!indices) return { id }
  return item === undefined ? { id, indices } : { id, indices, activeIndex: item }
}

/** How many of the items of an item's or a group's row are in its Pickable's entry. */
export function selectedCount({ item, group, indices }: TreeRow, entry: SelectionEntry | undefined): number {
  if (!entry?.indices) return entry ? indices!.length : 0
  return group ? group.countIn(entry.indices) : Number(includesIndex(entry.indices, item!))
}

/** Turns a tree's gestures into store actions, so that entries it does not touch keep their indices and their order. */
export class TreeSelection {
  private readonly store: PickingStore
  /** Where a run of Shift gestures began, and what was selected then. */
  private range: { anchor: string; base: PickSelection } | null = null
  /** The key of the group that was chosen last, which the selection cannot tell. */
  private lastGroup: string | undefined
  /** The id that the last request makes active. A controlled selection answers later, or never. */
  private expected: string | undefined

  constructor(store: PickingStore) {
    this.store = store
  }

  replace(row: TreeRow | undefined): void {
    if (!row?.node.selectable) return
    this.begin(row.id, row)
    this.store.getState().select(entryOf(row))
  }

  toggle(row: TreeRow | undefined): void {
    if (!row) return
    const { selection, select } = this.store.getState()
    const held = selection.find(({ id }) => id === row.id)
    if (!held && !row.node.selectable) return
    const { indices } = row
    const isOn = indices ? selectedCount(row, held) === indices.length : held !== undefined
    const leaves = isOn && (!indices || held!.indices?.length === indices.length)
    this.begin(leaves ? selection.findLast(({ id }) => id !== row.id)?.id : row.id, isOn ? undefined : row)
    // A group that is partly selected is filled up.
    select(entryOf(row), row.group && !isOn ? 'add' : 'toggle')
  }

  extend(rows: TreeRows, to: TreeRow | undefined): void {
    if (!to) return
    const { selection, select } = this.store.getState()
    this.range ??= { anchor: this.lastGroup ?? activeKey(selection.at(-1)) ?? to.key, base: selection }
    const from = rows.nearest(this.range.anchor) ?? to
    const entries = rows.entries(Math.min(from.index, to.index), Math.max(from.index, to.index) + 1)
    if (from.index > to.index) entries.reverse()
    if (to.indices && to.node.selectable) entries.push(entryOf(to))
    this.expected = entries.at(-1)?.id
    select([...this.range.base, ...entries])
  }

  /** A search's matches replace the selection, since the next key may delete it. The active entry stays so if it can. */
  all(rows: TreeRows, searching: boolean): void {
    const { selection, select } = this.store.getState()
    const ids = rows.matches().flatMap(({ selectable, info }) => (selectable ? info.id : []))
    const active = selection.at(-1)?.id
    if (active !== undefined && (!searching || ids.includes(active))) ids.push(active)
    const entries = [...(searching ? rows.foundItems() : []), ...ids.map((id) => ({ id }))]
    this.begin(entries.at(-1)?.id)
    select(entries, searching ? 'replace' : 'add')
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
    if (!own) this.begin(undefined)
    return own
  }

  private begin(expected: string | undefined, row?: TreeRow): void {
    this.lastGroup = row?.group && row.key
    this.range = null
    this.expected = expected
  }
}
