import type { PickableInfo } from '../../core/index.ts'
import { isGenerated } from './labels.ts'
import type { GetLabel } from './labels.ts'
import { isHelper } from './pickableTree.ts'
import type { PickableTree, PickableNode } from './pickableTree.ts'

/** A Pickable's row in the scene tree. */
export interface TreeRow {
  readonly id: string
  readonly node: PickableNode
  readonly parent: TreeRow | null
  readonly level: number
  /** Among its siblings, from 1. */
  readonly position: number
  /** Among the rows that show; -1 inside a collapsed row. */
  readonly index: number
  readonly open: boolean
  childCount: number
}

/** What decides which rows show. */
export interface RowOptions {
  filter: ((info: PickableInfo) => boolean) | undefined
  search: ((info: PickableInfo) => boolean) | undefined
  collapsed: ReadonlySet<string>
}

/** Every word of the query must be in the label or the id. `undefined` for a query with no words. */
export function searchFor(query: string, getLabel: GetLabel): RowOptions['search'] {
  const words = query.toLowerCase().match(/\S+/g)
  if (!words) return undefined
  return (info) => {
    const text = `${getLabel(info)} ${isGenerated(info.id) ? '' : info.id}`.toLowerCase()
    return words.every((word) => text.includes(word))
  }
}

const HOLDS_MATCH = 1
const MATCHES = 2

/** A tree of Pickables flattened to the rows that show. Every look-up takes constant time. */
export class TreeRows {
  readonly shown: TreeRow[] = []
  /** How many Pickables pass both the filter and the search. */
  readonly matchCount: number = 0
  /** The first of them that shows. Rows before it only lead there. */
  readonly firstMatch: TreeRow | undefined
  private readonly tree: PickableTree
  private readonly listed: boolean[]
  /** By node: its own row, or for a node that is left out, the row that takes its children. */
  private readonly rowsByNode: (TreeRow | null)[] = []
  private readonly rootCount: number = 0

  constructor(tree: PickableTree, { filter, search, collapsed }: RowOptions) {
    const { nodes } = tree
    this.tree = tree
    this.listed = nodes.map((node) => !isHelper(node) && (!filter || filter(node.info)))
    const wanted = new Uint8Array(nodes.length)
    for (let at = nodes.length - 1; at >= 0; at--) {
      const { info, parent } = nodes[at]!
      if (this.listed[at] && (!search || search(info))) {
        wanted[at] = MATCHES
        this.matchCount++
      }
      if (wanted[at] && parent) wanted[parent.order] = HOLDS_MATCH
    }
    for (const node of nodes) {
      const parent = node.parent && this.rowsByNode[node.parent.order]!
      if (!wanted[node.order] || !this.listed[node.order]) {
        this.rowsByNode.push(parent)
        continue
      }
      const { id } = node.info
      const shows = !parent || (parent.open && parent.index >= 0)
      const row: TreeRow = {
        id,
        node,
        parent,
        level: parent ? parent.level + 1 : 0,
        position: parent ? ++parent.childCount : ++this.rootCount,
        index: shows ? this.shown.length : -1,
        open: !collapsed.has(id),
        childCount: 0,
      }
      this.rowsByNode.push(row)
      if (shows) this.shown.push(row)
    }
    this.firstMatch = this.shown.find(({ node }) => wanted[node.order] === MATCHES)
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
    const node = this.tree.byId.get(id)
    return node !== undefined && this.listed[node.order]!
  }

  siblingCount({ parent }: TreeRow): number {
    return parent?.childCount ?? this.rootCount
  }

  private enclosingRow(id: string): TreeRow | null {
    const node = this.tree.byId.get(id)
    return node ? this.rowsByNode[node.order]! : null
  }
}
