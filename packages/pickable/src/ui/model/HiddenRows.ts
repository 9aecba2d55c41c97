import type { PickSelection } from '../../core.ts'
import { checkEntries } from '../../core/store/checkEntries.ts'

/** The app's list of what is hidden, as the rows ask about it. It may repeat an id, and hold indices in any order. */
export class HiddenRows {
  private readonly entries: PickSelection
  private readonly whole = new Set<string>()
  private readonly items = new Map<string, Set<number>>()

  constructor(entries: PickSelection) {
    this.entries = checkEntries(entries, "<SceneTree>'s `hidden`")
    for (const { id, indices } of this.entries) {
      if (!indices) this.whole.add(id)
      else if (!this.items.has(id)) this.items.set(id, new Set(indices))
      else for (const index of indices) this.items.get(id)!.add(index)
    }
  }

  /** Whether the list names this very Pickable or item, and not only something round it. */
  has(id: string, item?: number): boolean {
    return item === undefined ? this.whole.has(id) : this.items.get(id)?.has(item) === true
  }

  /** How many of its items the list names. */
  itemCount(id: string): number {
    return this.items.get(id)?.size ?? 0
  }

  /** A new list, with this Pickable or item the other way round. Showing a Pickable shows all its items. */
  toggled(id: string, item?: number): PickSelection {
    const others = this.entries.filter((entry) => entry.id !== id)
    if (item === undefined) return this.has(id) ? others : [...others, { id }]
    const items = new Set(this.items.get(id))
    if (!items.delete(item)) items.add(item)
    return items.size > 0 ? [...others, { id, indices: [...items].sort((a, b) => a - b) }] : others
  }
}
