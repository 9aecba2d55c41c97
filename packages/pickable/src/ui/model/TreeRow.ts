import type { PickableNode } from './Branch.ts'
import type { ItemGroup } from './ItemGroup.ts'
import type { ItemPlace, ItemRows } from './ItemRows.ts'
import { positionOf } from './positionOf.ts'
import type { RowCount } from './RowCounter.ts'
import { groupKey, rowKey } from './rowKeys.ts'

/** The row of a Pickable, of one of its items, or of a group of them. Each look-up makes a new one. */
export interface TreeRow {
  readonly key: string
  readonly id: string
  /** The item's index in its Pickable. */
  readonly item?: number
  readonly group?: ItemGroup
  /** The items that it stands for. A Pickable's row has none. */
  readonly indices?: readonly number[]
  /** The rows of a Pickable's items, once they have been asked for. */
  readonly items?: ItemRows | undefined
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
  readonly opens: boolean
  /** Its items get rows when it is open. */
  readonly hasItems: boolean
  readonly childCount: number
}

export interface PickableRow extends TreeRow {
  readonly count: RowCount
}

/** Where the rows of an open Pickable's items start. */
export const firstItemIndex = ({ index, count }: PickableRow): number => index + count.size - count.items!.size

/** The row of an item or a group in a Pickable. */
export function itemRow(owner: PickableRow, place: ItemPlace): TreeRow {
  const { id, node, count } = owner
  const items = count.items!
  const { group, item } = place
  const isGroup = item === undefined
  const holder = isGroup ? group.parent! : group
  const parent = holder.parent ? itemRow(owner, { group: holder }) : owner
  const fromEnd =
    holder.items.length + (isGroup ? holder.groups.length - group.position : -positionOf(holder.items, item))
  const offset = owner.open && owner.index >= 0 ? items.offsetOf(place) : -1
  return {
    ...(isGroup
      ? { key: groupKey(id, group.path), group, indices: group.indices }
      : { key: rowKey(id, item), item, indices: [item] }),
    id,
    node,
    parent,
    level: parent.level + 1,
    position: parent.childCount - fromEnd + 1,
    siblingCount: parent.childCount,
    index: offset < 0 ? -1 : firstItemIndex(owner) + offset,
    open: isGroup && items.isOpen(group),
    opens: isGroup,
    hasItems: false,
    childCount: isGroup ? group.groups.length + group.items.length : 0,
  }
}
