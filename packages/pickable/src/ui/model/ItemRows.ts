import type { Indices } from '../../core/store/indices.ts'
import { GroupedItems } from './ItemGroup.ts'
import type { ItemGroup } from './ItemGroup.ts'
import { positionOf } from './positionOf.ts'

/** The row of a group, or else of an item that is directly in that group. */
export interface ItemPlace {
  group: ItemGroup
  item?: number
}

/** The rows inside one indexed Pickable. In each group, its groups come first and then its own items. */
export class ItemRows {
  /** How many rows show. */
  readonly size: number
  /** How many levels show. */
  depth: number = 0
  readonly items: GroupedItems
  /** The items are still being read. */
  readonly isPending: boolean
  /** For the top, and each open group that shows and has groups: where their rows start, and then its items' rows. */
  private readonly starts = new Map<ItemGroup, number[]>()
  private readonly isSetOpen: (group: ItemGroup) => boolean

  /** The groups in `toggled` are the other way round from `startOpen`. */
  constructor(items: GroupedItems | undefined, startOpen: boolean, toggled: readonly (readonly string[])[]) {
    this.items = items ?? new GroupedItems()
    this.isPending = !items
    const { top } = this.items
    const others = new Set(toggled.map((path) => top.find(path)))
    this.isSetOpen = (group) => others.has(group) !== startOpen
    this.size = this.layOut(top, 0, 1)
  }

  isOpen(group: ItemGroup): boolean {
    return this.isSetOpen(group) && this.starts.has(group.parent!)
  }

  at(offset: number): ItemPlace {
    for (let group = this.items.top; ;) {
      const firstItem = this.firstItemIn(group)
      if (offset >= firstItem) return { group, item: group.items[offset - firstItem]! }
      const starts = this.starts.get(group)!
      const at = lastAtMost(starts, offset)
      group = group.groups[at]!
      if (starts[at] === offset) return { group }
    }
  }

  /** Among the rows that show; -1 inside a closed group. */
  offsetOf({ group, item }: ItemPlace): number {
    if (item === undefined) return this.starts.get(group.parent!)?.[group.position] ?? -1
    return !group.parent || this.isOpen(group) ? this.firstItemIn(group) + positionOf(group.items, item) : -1
  }

  /** What the rows from `start` up to `end` stand for. An open group that the range only runs into is not all taken. */
  indicesIn(start: number, end: number): Indices {
    const indices: number[] = []
    for (let offset = Math.max(0, start); offset < Math.min(end, this.size); offset++) {
      const { group, item } = this.at(offset)
      if (item !== undefined) indices.push(item)
      else if (!this.isOpen(group)) for (const index of group.indices) indices.push(index)
    }
    return indices
  }

  private firstItemIn(openGroup: ItemGroup): number {
    return this.starts.get(openGroup)?.at(-1) ?? this.offsetOf({ group: openGroup }) + 1
  }

  /** Gives the offset after the group's last row. */
  private layOut(group: ItemGroup, start: number, level: number): number {
    if (group.indices.length > 0) this.depth = Math.max(this.depth, level)
    // There may be as many of these as there are items, so nothing is kept for them.
    if (group.parent && group.groups.length === 0) return start + group.items.length
    const starts: number[] = []
    let next = start
    for (const inner of group.groups) {
      starts.push(next++)
      if (this.isSetOpen(inner)) next = this.layOut(inner, next, level + 1)
    }
    starts.push(next)
    this.starts.set(group, starts)
    return next + group.items.length
  }
}

function lastAtMost(ascending: readonly number[], value: number): number {
  let [low, high] = [0, ascending.length - 1]
  while (low < high) {
    const middle = (low + high + 1) >>> 1
    if (ascending[middle]! <= value) low = middle
    else high = middle - 1
  }
  return low
}
