import { findJoint } from '../../core.ts'
import type { JointInfo, PickingStore } from '../../core.ts'
import type { Branch, PickableNode } from './Branch.ts'
import type { PickableTree } from './PickableTree.ts'

/** The joints of one branch, as they were at one revision. */
interface Found {
  revision: number
  node: PickableNode | null
  own: JointInfo | null
  /** With its own. */
  joints: readonly JointInfo[]
}

/** The Joints of a tree. It looks again only at the branches that have changed. */
export class JointList {
  private readonly store: PickingStore
  private readonly tree: PickableTree
  private readonly found = new WeakMap<Branch, Found>()

  constructor(store: PickingStore, tree: PickableTree) {
    this.store = store
    this.tree = tree
  }

  /** In the order of the scene graph. The same array while only other Pickables come and go. */
  read(): readonly JointInfo[] {
    return this.jointsIn(this.tree.top)
  }

  private jointsIn(branch: Branch): readonly JointInfo[] {
    const { revision, node } = branch
    const known = this.found.get(branch)
    if (known?.revision === revision) return known.joints
    const own = known?.node === node ? known.own : node && findJoint(this.store, node.info.id)
    const all = own ? [own] : []
    for (const child of branch.children) for (const joint of this.jointsIn(child)) all.push(joint)
    const same = known?.joints.length === all.length && all.every((joint, at) => joint === known.joints[at])
    const joints = same ? known.joints : all
    this.found.set(branch, { revision, node, own, joints })
    return joints
  }
}
