import type { Object3D, ShaderMaterial } from 'three'
import type { Drawable } from '../../drawables.ts'
import { sameStamp } from './Memo.ts'

const EVENTS = ['childadded', 'childremoved'] as const

const MOST_COMPARED = 4096

type Shaded = Omit<Drawable, 'material'> & { material?: ShaderMaterial }

const shaderOf = (material?: ShaderMaterial): unknown => material?.vertexShader ?? material?.onBeforeCompile

/** Notices when something arrives in a subtree or leaves it, at any depth, without walking it at each pick. */
export class ContentWatch {
  private nodes: Object3D[] = []
  /** For each node: its geometry, its material, what of that places vertices, its line width, and its number of children. */
  private contents: unknown[] = []
  private checkedAt: number

  /** `renders` counts the scene's renders. */
  constructor(root: Object3D, renders: number) {
    this.checkedAt = renders
    root.traverse((node) => {
      this.nodes.push(node)
      const { geometry, material, children } = node as Shaded
      this.contents.push(geometry, material, shaderOf(material), material?.linewidth, children.length)
      for (const type of EVENTS) node.addEventListener(type, this.stop)
    })
  }

  get isStopped(): boolean {
    return this.nodes.length === 0
  }

  /** For a pick, whose cost must not grow with a large subtree. That is compared between picks instead. */
  isUnchanged(renders: number): boolean {
    if (this.nodes.length <= MOST_COMPARED) this.compare(renders)
    return !this.isStopped
  }

  /** Stops if a geometry or material has been swapped. That sends no event, but cannot be seen before a render either. */
  compare(renders: number): void {
    const { nodes, contents } = this
    for (let at = 0; at < nodes.length && renders !== this.checkedAt; at++) {
      const { geometry, material, children } = nodes[at] as Shaded
      const before = contents[at * 5 + 1] as unknown[]
      if (
        geometry !== contents[at * 5] ||
        // Text with an outline makes its list anew each time.
        (material !== (before as unknown) && !(Array.isArray(material) && sameStamp(material, before))) ||
        shaderOf(material) !== contents[at * 5 + 2] ||
        material?.linewidth !== contents[at * 5 + 3] ||
        children.length !== contents[at * 5 + 4]
      )
        return this.stop()
    }
    this.checkedAt = renders
  }

  /** From then on it counts as changed. */
  readonly stop = (): void => {
    for (const node of this.nodes) for (const type of EVENTS) node.removeEventListener(type, this.stop)
    this.nodes = []
    this.contents = []
  }
}
