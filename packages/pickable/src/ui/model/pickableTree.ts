import { isSelectable } from '../../core/index.ts'
import type { PickableInfo, PickingStore } from '../../core/index.ts'
import { isGenerated } from './labels.ts'

/** A Pickable, linked to the one round it. */
export interface PickableNode {
  readonly info: PickableInfo
  readonly parent: PickableNode | null
  readonly selectable: boolean
  /** Its index in `PickableTree.nodes`. */
  readonly order: number
}

/** The mounted Pickables as a tree. */
export interface PickableTree {
  /** Parents before their children, and siblings as the scene graph has them. */
  readonly nodes: readonly PickableNode[]
  readonly byId: ReadonlyMap<string, PickableNode>
}

/** A generated Pickable that cannot be selected is a component's own machinery. */
export const isHelper = ({ info, selectable }: PickableNode): boolean => !selectable && isGenerated(info.id)

export function pickableTree(store: PickingStore, pickables: readonly PickableInfo[]): PickableTree {
  const byId = new Map<string, PickableNode>()
  const nodes = pickables.map((info, order) => {
    const parent = info.parentId === null ? null : byId.get(info.parentId)!
    const node = { info, parent, selectable: isSelectable(store, info.id), order }
    byId.set(info.id, node)
    return node
  })
  return { nodes, byId }
}
