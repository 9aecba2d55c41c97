import type { Object3D, Object3DEventMap, ShaderMaterial } from 'three'
import type { ShaderFacts } from '../../backend/Backend.ts'
import { isDrawable } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { sameStamp } from './Memo.ts'
import { ShaderWatch } from './ShaderWatch.ts'

const EVENTS = ['childadded', 'childremoved'] as const

const MOVED = 'pickablemoved' as keyof Object3DEventMap

/** Tells any static group round this object that its position, rotation or scale has changed. */
export function announceMove(object: Object3D): void {
  object.dispatchEvent({ type: MOVED } as never)
}

const MOST_COMPARED = 4096

type Shaded = Omit<Drawable, 'material'> & { material?: ShaderMaterial }

/** Notices when something arrives in a subtree or leaves it, at any depth, without walking it at each pick. */
export class ContentWatch {
  /** What has announced a move. Whoever deals with those clears it. */
  readonly moved: Set<Object3D> = new Set()
  private nodes: Object3D[] = []
  /** For each node: its geometry, its material, its line width, and its number of children. */
  private contents: unknown[] = []
  private materials: ShaderWatch | null
  private checkedAt: number

  /** `renders` counts the scene's renders. */
  constructor(root: Object3D, renders: number, shaders: ShaderFacts) {
    this.checkedAt = renders
    root.traverse((node) => {
      this.nodes.push(node)
      const { geometry, material, children } = node as Shaded
      this.contents.push(
        geometry,
        Array.isArray(material) ? [...material] : material,
        material?.linewidth,
        children.length,
      )
      for (const type of EVENTS) node.addEventListener(type, this.stop)
      node.addEventListener(MOVED, this.noteMove)
    })
    this.materials = new ShaderWatch(this.nodes.filter(isDrawable), shaders)
  }

  get isStopped(): boolean {
    return this.nodes.length === 0
  }

  /** For a pick, whose cost must not grow with a large subtree. That is compared between picks instead. */
  isUnchanged(renders: number): boolean {
    const { materials } = this
    if (this.nodes.length <= MOST_COMPARED) this.compare(renders)
    else if (renders !== this.checkedAt && materials!.size <= MOST_COMPARED && materials!.hasChanged('updated'))
      this.stop()
    return !this.isStopped
  }

  /** Stops if a geometry or material has been swapped, or a shader changed. That sends no event, but shows only after a render. */
  compare(renders: number): void {
    const { nodes, contents } = this
    if (renders === this.checkedAt) return
    for (let at = 0; at < nodes.length; at++) {
      const { geometry, material, children } = nodes[at] as Shaded
      const before = contents[at * 4 + 1]
      if (
        geometry !== contents[at * 4] ||
        (Array.isArray(material) && Array.isArray(before) ? !sameStamp(material, before) : material !== before) ||
        material?.linewidth !== contents[at * 4 + 2] ||
        children.length !== contents[at * 4 + 3]
      )
        return this.stop()
    }
    if (this.materials?.hasChanged('all')) this.stop()
    this.checkedAt = renders
  }

  /** From then on it counts as changed. */
  readonly stop = (): void => {
    for (const node of this.nodes) for (const type of EVENTS) node.removeEventListener(type, this.stop)
    for (const node of this.nodes) node.removeEventListener(MOVED, this.noteMove)
    this.nodes = []
    this.contents = []
    this.materials = null
    this.moved.clear()
  }

  private readonly noteMove = ({ target }: { target: Object3D }): void => void this.moved.add(target)
}
