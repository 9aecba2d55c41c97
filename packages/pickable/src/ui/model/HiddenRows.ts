import type { PickSelection } from '../../core.ts'
import { checkEntries } from '../../core/store/checkEntries.ts'
import { includesIndex, mergeIndices, toAscending } from '../../core/store/indices.ts'
import type { Indices } from '../../core/store/indices.ts'
import type { TreeRow } from './TreeRow.ts'

type RowTarget = Pick<TreeRow, 'id' | 'item' | 'group' | 'indices'>

/** The app's list of what is hidden, as the rows ask about it. It may repeat an id, and hold indices in any order. */
export class HiddenRows {
  private readonly entries: PickSelection
  private readonly whole = new Set<string>()
  private readonly items = new Map<string, Indices>()

  constructor(entries: PickSelection) {
    this.entries = checkEntries(entries, "<SceneTree>'s `hidden`")
    const parts = new Map<string, Indices[]>()
    for (const { id, indices } of this.entries) {
      if (!indices) this.whole.add(id)
      else if (parts.has(id)) parts.get(id)!.push(indices)
      else parts.set(id, [indices])
    }
    for (const [id, lists] of parts) this.items.set(id, toAscending(lists.length === 1 ? lists[0]! : lists.flat()))
  }

  /** Whether the list names this very Pickable, or all these items, and not only something round them. */
  has(row: RowTarget): boolean {
    return row.indices ? this.itemCount(row) === row.indices.length : this.whole.has(row.id)
  }

  /** How many of its items the list names. */
  itemCount({ id, item, group }: RowTarget): number {
    const items = this.items.get(id)
    if (!items) return 0
    if (group) return group.countIn(items)
    return item === undefined ? items.length : Number(includesIndex(items, item))
  }

  /** A new list, with this row the other way round. Showing a Pickable shows all its items. */
  toggled(row: RowTarget): PickSelection {
    const { id } = row
    const others = this.entries.filter((entry) => entry.id !== id)
    const hides = !this.has(row)
    if (!row.indices) return hides ? [...others, { id }] : others
    const indices = mergeIndices(this.items.get(id) ?? [], row.indices, { shared: hides, fresh: hides })
    return indices.length > 0 ? [...others, { id, indices }] : others
  }
}
