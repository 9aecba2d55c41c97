import type { PickableNode } from './Branch.ts'
import { siblingsIn } from './RowCounter.ts'
import type { RowCount, RowCounter } from './RowCounter.ts'

/** A Pickable's row in the scene tree. Each look-up makes a new one. */
export interface TreeRow {
  readonly id: string
  readonly node: PickableNode
  readonly parent: TreeRow | null
  readonly level: number
  /** Among its siblings, from 1. */
  readonly position: number
  /** With itself. */
  readonly siblingCount: number
  /** Among the rows that show; -1 inside a collapsed row. */
  readonly index: number
  readonly open: boolean
  readonly childCount: number
}

/** The rows of the scene tree. There is no list of them: a look-up goes down through the counts of the branches. */
export class TreeRows {
  /** How many rows show. */
  readonly count: number
  /** How many Pickables pass both the filter and the search. */
  readonly matchCount: number
  private readonly counter: RowCounter
  private readonly top: RowCount

  constructor(counter: RowCounter, top: RowCount) {
    this.counter = counter
    this.top = top
    this.count = top.size
    this.matchCount = top.matchCount
  }

  at(index: number): TreeRow | undefined {
    return this.descend(({ size }, start) => start <= index && index < start + size) ?? undefined
  }

  /** The Pickables of the rows that show, from `start` up to but not including `end`. */
  slice(start: number = 0, end: number = this.count): PickableNode[] {
    return this.shown(start, end).map(({ node }) => node!)
  }

  /** The first row that shows and matches. Rows before it only lead there. */
  firstMatch(): TreeRow | undefined {
    return this.at(this.shown(0, this.count).findIndex(({ matches }) => matches))
  }

  /** Also a row inside a collapsed one. */
  find(id: string): TreeRow | undefined {
    const row = this.enclosingRow(id)
    return row?.id === id ? row : undefined
  }

  /** Only a row that shows. */
  get(id: string): TreeRow | undefined {
    const row = this.find(id)
    return row && row.index >= 0 ? row : undefined
  }

  /** Its own row if that shows, else the nearest one round it. */
  nearest(id: string): TreeRow | null {
    let row = this.enclosingRow(id)
    while (row && row.index < 0) row = row.parent
    return row
  }

  /** Whether it has a row when there is no search. */
  lists(id: string): boolean {
    return this.counter.lists(id)
  }

  /** Of some earlier rows, the first after `index` that still shows, or else the last before it. */
  survivor(earlier: TreeRows, index: number): TreeRow | undefined {
    const shows = ({ info }: PickableNode): boolean => this.get(info.id) !== undefined
    const node =
      earlier.slice(index + 1, index + 2).find(shows) ??
      earlier.slice(index + 2).find(shows) ??
      earlier.slice(index - 1, index).find(shows) ??
      earlier.slice(0, index).findLast(shows)
    return node && this.get(node.info.id)
  }

  /** Its own row, or for a Pickable that is left out, the row that takes its children. */
  private enclosingRow(id: string): TreeRow | null {
    const path = this.counter.tree.pathTo(id)
    if (!path.pop()) return null
    let next = path.pop()
    return this.descend(({ branch }) => {
      if (branch !== next) return false
      next = path.pop()
      return true
    })
  }

  /** The last row on the way down. `enters` is given each part and the index at which its rows start. */
  private descend(enters: (part: RowCount, start: number) => boolean): TreeRow | null {
    let row = null as TreeRow | null
    let index = 0
    let position = 1
    for (let count: RowCount | undefined = this.top; count;) {
      const { node, open, childCount, parts }: RowCount = count
      if (node) {
        row = {
          id: node.info.id,
          node,
          parent: row,
          level: row ? row.level + 1 : 0,
          position,
          siblingCount: (row ?? this.top).childCount,
          index: !row || (row.open && row.index >= 0) ? index : -1,
          open,
          childCount,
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
    const visit = (count: RowCount, first: number): void => {
      if (first >= end || first + count.size <= start) return
      if (count.node && first >= start) found.push(count)
      let index = count.node ? first + 1 : first
      for (const part of count.open ? count.parts : []) {
        visit(part, index)
        index += part.size
      }
    }
    visit(this.top, 0)
    return found
  }
}
