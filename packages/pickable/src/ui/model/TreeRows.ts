import type { Hovered, PickableInfo, SelectionEntry } from '../../core.ts'
import type { PickableNode } from './Branch.ts'
import { siblingsIn } from './RowCounter.ts'
import type { RowCount, RowCounter } from './RowCounter.ts'
import { parseRowKey, rowKey } from './rowKeys.ts'
import { firstItemIndex, itemRow } from './TreeRow.ts'
import type { PickableRow, TreeRow } from './TreeRow.ts'

/** The rows of the scene tree. There is no list of them: a look-up goes down through the counts of the branches. */
export class TreeRows {
  /** How many rows show. */
  readonly count: number
  /** How many Pickables, and items in a search, pass both the filter and the search. */
  readonly matchCount: number
  /** How many levels show. */
  readonly depth: number
  private readonly counter: RowCounter
  private readonly top: RowCount

  constructor(counter: RowCounter, top: RowCount) {
    this.counter = counter
    this.top = top
    this.count = top.size
    this.matchCount = top.matchCount
    this.depth = top.depth
  }

  at(index: number): TreeRow | undefined {
    const row = this.descend(({ size }, start) => start <= index && index < start + size)
    if (!row || row.index === index) return row ?? undefined
    return itemRow(row, row.items!.at(index - firstItemIndex(row)))
  }

  /** The Pickables of the rows that show, from `start` up to but not including `end`. */
  slice(start: number = 0, end: number = this.count): PickableNode[] {
    return this.shown(start, end).map(({ node }) => node!)
  }

  /** What the rows from `start` up to `end` stand for, without those that cannot be selected. */
  entries(start: number, end: number): SelectionEntry[] {
    const entries: SelectionEntry[] = []
    this.visit(start, end, ({ node, size, items, open }, first) => {
      if (!node?.selectable) return
      if (first >= start) entries.push({ id: node.info.id })
      else if (items && open) {
        const firstItem = first + size - items.size
        const indices = items.indicesIn(start - firstItem, end - firstItem)
        if (indices.length > 0) entries.push({ id: node.info.id, indices })
      }
    })
    return entries
  }

  /** The Pickables that show and match, without those whose rows only lead there. */
  matches(): PickableNode[] {
    return this.shown(0, this.count).flatMap(({ node, matches }) => (matches ? node! : []))
  }

  /** The items that a search has found in the Pickables that show, and that can be selected. */
  foundItems(): SelectionEntry[] {
    return this.shown(0, this.count).flatMap(({ node, items }) =>
      items && node!.selectable ? { id: node!.info.id, indices: items.items.top.indices } : [],
    )
  }

  /** The Pickables round this one, nearest first, whether or not they have rows. */
  around(id: string): PickableInfo[] {
    const [, ...outer] = this.counter.tree.pathTo(id)
    return outer.flatMap(({ node }) => node?.info ?? [])
  }

  /** The first row that shows and matches. Rows before it only lead there. */
  firstMatch(): TreeRow | undefined {
    const first = this.shown(0, this.count).find(({ matches, items }) => matches || items)
    if (!first) return undefined
    const { id } = first.node!.info
    return this.nearest(rowKey(id, first.matches ? undefined : first.items!.items.top.indices[0])) ?? undefined
  }

  /** Also a row inside a collapsed one. */
  find(key: string): TreeRow | undefined {
    const row = this.enclosingRow(key)
    return row?.key === key ? row : undefined
  }

  /** Only a row that shows. */
  get(key: string): TreeRow | undefined {
    const row = this.find(key)
    return row && row.index >= 0 ? row : undefined
  }

  /** Its own row if that shows, else the nearest one round it. */
  nearest(key: string): TreeRow | null {
    let row = this.enclosingRow(key)
    while (row && row.index < 0) row = row.parent
    return row
  }

  /** The key of the row that shows a hover. Of several items, that is their group's, or else their Pickable's. */
  hoveredKey({ id, index, indices }: Hovered): string | undefined {
    let row = this.nearest(rowKey(id, index ?? indices?.[0]))
    if (indices) while (row?.indices && row.indices !== indices) row = row.parent
    return row?.key
  }

  /** Whether it has a row when there is no search. */
  lists(id: string): boolean {
    return this.counter.lists(id)
  }

  /** Of some earlier rows, the first after `index` that still shows, or else the last before it. */
  survivor(earlier: TreeRows, index: number): TreeRow | undefined {
    const shows = ({ info }: PickableNode): boolean => this.get(rowKey(info.id)) !== undefined
    const node =
      earlier.slice(index + 1, index + 2).find(shows) ??
      earlier.slice(index + 2).find(shows) ??
      earlier.slice(index - 1, index).find(shows) ??
      earlier.slice(0, index).findLast(shows)
    return node && this.get(rowKey(node.info.id))
  }

  /** Its own row, or else that of an item's Pickable, or the one that takes the children of what is left out. */
  private enclosingRow(key: string): TreeRow | null {
    const { id, item, path: names } = parseRowKey(key)
    const path = this.counter.tree.pathTo(id)
    if (!path.pop()) return null
    let next = path.pop()
    const row = this.descend(({ branch }) => {
      if (branch !== next) return false
      next = path.pop()
      return true
    })
    const items = row?.id === id ? row.items?.items : undefined
    const group = item === undefined ? names && items?.top.find(names) : items?.groupOf(item)
    return group ? itemRow(row!, { group, item }) : row
  }

  /** The last row on the way down. `enters` is given each part and the index at which its rows start. */
  private descend(enters: (part: RowCount, start: number) => boolean): PickableRow | null {
    let row = null as PickableRow | null
    let index = 0
    let position = 1
    for (let count: RowCount | undefined = this.top; count;) {
      const { node, open, opens, hasItems, items, childCount, parts }: RowCount = count
      if (node) {
        row = {
          key: rowKey(node.info.id),
          id: node.info.id,
          node,
          parent: row,
          level: row ? row.level + 1 : 0,
          position,
          siblingCount: (row ?? this.top).childCount,
          index: !row || (row.open && row.index >= 0) ? index : -1,
          open,
          opens,
          hasItems,
          items,
          childCount,
          count,
        }
        index++
        position = 1
      }
      count = undefined
      for (const part of parts) {
        if (enters(part, index)) {
          count = part
          break
        }
        index += part.size
        position += siblingsIn(part)
      }
    }
    return row
  }

  private shown(start: number, end: number): RowCount[] {
    const found: RowCount[] = []
    this.visit(start, end, (count, first) => {
      if (count.node && first >= start) found.push(count)
    })
    return found
  }

  /** Calls back for each branch that has a row in the range, with the index at which its rows start. */
  private visit(start: number, end: number, found: (count: RowCount, first: number) => void): void {
    const visit = (count: RowCount, first: number): void => {
      if (first >= end || first + count.size <= start) return
      found(count, first)
      let index = count.node ? first + 1 : first
      for (const part of count.open ? count.parts : []) {
        visit(part, index)
        index += part.size
      }
    }
    visit(this.top, 0)
  }
}
