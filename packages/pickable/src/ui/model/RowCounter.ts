import type { PickableInfo } from '../../core.ts'
import type { Branch, PickableNode } from './Branch.ts'
import type { ItemRows } from './ItemRows.ts'
import { hasWords, isGenerated, wordsOf } from './labels.ts'
import type { GetLabel } from './labels.ts'
import type { PickableTree } from './PickableTree.ts'

type Test = ((info: PickableInfo) => boolean) | undefined

/** The rows inside each indexed Pickable that is open, or that has matches in a search. */
export type ItemLists = ReadonlyMap<string, ItemRows>

/** The rows of one branch, as they were at one revision. */
export interface RowCount {
  readonly branch: Branch
  readonly revision: number
  /** `null` when the branch has no row of its own. */
  readonly node: PickableNode | null
  readonly open: boolean
  /** It has rows inside it, or may have: items are not listed until it is opened. */
  readonly opens: boolean
  /** Its items get rows when it is open. */
  readonly hasItems: boolean
  /** It passes the filter. */
  readonly listed: boolean
  /** It passes both the filter and the search. Other rows only lead to those that do. */
  readonly matches: boolean
  /** With those inside it, and the items that a search has found. */
  readonly matchCount: number
  /** How many rows show, with its own. */
  readonly size: number
  /** How many rows are directly inside it. */
  readonly childCount: number
  /** How many levels its rows that show take up. */
  readonly depth: number
  /** The rows of its items, which come after those of `parts`. */
  readonly items: ItemRows | undefined
  /** For those of its children that have rows. */
  readonly parts: readonly RowCount[]
}

/** How many rows a branch adds to the level that it is on. */
export const siblingsIn = ({ node, childCount }: RowCount): number => (node ? 1 : childCount)

/** Every word of the query must be in the label or the id. `undefined` for a query with no words. */
export function searchFor(query: string, getLabel: GetLabel): Test {
  const words = wordsOf(query)
  return words ? (info) => hasWords(`${getLabel(info)} ${isGenerated(info.id) ? '' : info.id}`, words) : undefined
}

/** Counts the rows of a tree under one filter and search. It looks again only at the branches that have changed. */
export class RowCounter {
  readonly tree: PickableTree
  private readonly filter: Test
  private readonly search: Test
  private readonly counts = new WeakMap<Branch, RowCount>()
  private readonly showsItems: boolean
  private collapsed: ReadonlySet<string> = new Set()
  private itemLists: ItemLists = new Map()

  constructor(tree: PickableTree, filter: Test, search: Test, showsItems: boolean = false) {
    this.tree = tree
    this.filter = filter
    this.search = search
    this.showsItems = showsItems
  }

  /** The same object for as long as nothing changes. */
  count(collapsed: ReadonlySet<string>, itemLists: ItemLists = this.itemLists): RowCount {
    for (const id of this.collapsed === collapsed ? [] : [...this.collapsed, ...collapsed])
      if (this.collapsed.has(id) !== collapsed.has(id)) this.forget(id)
    for (const id of [...this.itemLists.keys(), ...itemLists.keys()])
      if (this.itemLists.get(id) !== itemLists.get(id)) this.forget(id)
    this.collapsed = collapsed
    this.itemLists = itemLists
    return this.countOf(this.tree.top)
  }

  /** Whether it had a row at the last count, or would have had with no search. */
  lists(id: string): boolean {
    const [branch] = this.tree.pathTo(id)
    return branch !== undefined && this.counts.get(branch)?.listed === true
  }

  private forget(id: string): void {
    for (const branch of this.tree.pathTo(id)) this.counts.delete(branch)
  }

  /** A generated Pickable that cannot be selected is a component's own machinery. */
  private passesFilter({ info, selectable }: PickableNode): boolean {
    return (selectable || !isGenerated(info.id)) && (!this.filter || this.filter(info))
  }

  private countOf(branch: Branch): RowCount {
    const { revision } = branch
    const known = this.counts.get(branch)
    if (known?.revision === revision) return known
    const listed = branch.node !== null && this.passesFilter(branch.node)
    const matches = listed && (!this.search || this.search(branch.node!.info))
    const parts: RowCount[] = []
    const isIndexed = this.showsItems && listed && branch.node!.indexed
    const items = isIndexed ? this.itemLists.get(branch.node!.info.id) : undefined
    const top = items?.items.top
    let matchCount = Number(matches) + (this.search && top ? top.indices.length : 0)
    let inside = 0
    let childCount = 0
    let depth = 0
    for (const child of branch.children) {
      const part = this.countOf(child)
      if (part.matchCount === 0) continue
      parts.push(part)
      matchCount += part.matchCount
      inside += part.size
      childCount += siblingsIn(part)
      depth = Math.max(depth, part.depth)
    }
    const node = listed && matchCount > 0 ? branch.node : null
    const hasItems = this.search ? items !== undefined : isIndexed
    const open = !node || (hasItems && !this.search ? items !== undefined : !this.collapsed.has(node.info.id))
    const own = node ? 1 : 0
    const count: RowCount = {
      branch,
      revision,
      node,
      open,
      opens: hasItems || childCount > 0,
      hasItems,
      listed,
      matches,
      matchCount,
      size: own + (open ? inside + (items?.size ?? 0) : 0),
      childCount: childCount + (top ? top.groups.length + top.items.length : 0),
      depth: own + (open ? Math.max(depth, items?.depth ?? 0) : 0),
      items,
      parts,
    }
    this.counts.set(branch, count)
    return count
  }
}
