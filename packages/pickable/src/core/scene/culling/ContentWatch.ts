import type { Object3D } from 'three'
import type { Drawable } from '../../drawables.ts'

const EVENTS = ['childadded', 'childremoved'] as const

/** Notices when something arrives in a subtree or leaves it, at any depth, without walking it at each pick. */
export class ContentWatch {
  private nodes: Object3D[] = []
  /** For each node: its geometry, its material and its number of children. */
  private contents: unknown[] = []
  private checkedAt: number

  /** `renders` counts the scene's renders. */
  constructor(root: Object3D, renders: number) {
    this.checkedAt = renders
    root.traverse((node) => {
      this.nodes.push(node)
      this.contents.push((node as Drawable).geometry, (node as Drawable).material, node.children.length)
      for (const type of EVENTS) node.addEventListener(type, this.stop)
    })
  }

  get isStopped(): boolean {
    return this.nodes.length === 0
  }

  /** A swapped geometry or material sends no event, but cannot be seen before a render either. */
  isUnchanged(renders: number): boolean {
    const { nodes, contents } = this
    for (let at = 0; at < nodes.length && renders !== this.checkedAt; at++) {
      const { geometry, material, children } = nodes[at] as Drawable
      const same = geometry === contents[at * 3] && material === contents[at * 3 + 1]
      if (!same || children.length !== contents[at * 3 + 2]) return false
    }
    this.checkedAt = renders
    return !this.isStopped
  }

  /** From then on it counts as changed. */
  readonly stop = (): void => {
    for (const node of this.nodes) for (const type of EVENTS) node.removeEventListener(type, this.stop)
    this.nodes = []
    this.contents = []
  }
}
