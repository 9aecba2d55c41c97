import type { Object3D } from 'three'
import type { PickableInfo } from '../../core.ts'

/** A mounted Pickable. A change to it makes a new one. */
export interface PickableNode {
  readonly info: PickableInfo
  readonly selectable: boolean
  readonly indexed: boolean
}

/** Siblings are kept in runs of at most this many, so that a change visits one run and not them all. */
const RUN_LENGTH = 128

/** An object that is or holds a Pickable, or a run of such siblings. The two kinds alternate down the tree. */
export class Branch {
  /** `null` for a run, and for the top, which holds the scenes. */
  readonly object: Object3D | null
  parent: Branch | null = null
  children: Branch[] = []
  node: PickableNode | null = null
  /** Grows with each change to it or inside it. */
  revision: number = 0

  constructor(object: Object3D | null) {
    this.object = object
  }

  get lastMember(): Branch | undefined {
    return this.children.at(-1)?.children.at(-1)
  }

  setNode(node: PickableNode | null): void {
    this.node = node
    this.touch()
  }

  /** Puts an object's branch into one of this one's runs: after a sibling, or else first. */
  insert(member: Branch, after: Branch | undefined): void {
    const run = after?.parent ?? this.children[0] ?? this.adopt(new Branch(null), 0)
    run.adopt(member, after ? run.children.lastIndexOf(after) + 1 : 0)
    run.touch()
    if (run.children.length <= RUN_LENGTH) return
    const next = this.adopt(new Branch(null), this.children.lastIndexOf(run) + 1)
    for (const moved of run.children.splice(RUN_LENGTH / 2)) next.adopt(moved, next.children.length)
  }

  /**
   * Whether the scene graph still has all that is inside in this order. Neither three nor fiber reports every move, so
   * this compares one reference for each object.
   */
  isInPlace(): boolean {
    const siblings = this.object?.children
    let at = 0
    for (const run of this.children) {
      for (const member of run.children) {
        const { object, children } = member
        if (siblings) {
          while (siblings[at++] !== object) if (at >= siblings.length) return false
        } else if (object!.parent) return false
        if (children.length > 0 && !member.isInPlace()) return false
      }
    }
    return true
  }

  private adopt(child: Branch, at: number): Branch {
    child.parent = this
    if (at === this.children.length) this.children.push(child)
    else this.children.splice(at, 0, child)
    return child
  }

  private touch(): void {
    this.revision++
    this.parent?.touch()
  }
}
