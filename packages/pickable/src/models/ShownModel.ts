import type { Object3D } from 'three'
import type { GltfParser, LoadedGltf } from './gltf.ts'
import { gltfNodes } from './gltfNodes.ts'
import { hideNodes } from './hideNodes.ts'
import { ModelCopy } from './ModelCopy.ts'
import { editsOf, ModelEdits } from './ModelEdits.ts'
import type { ModelNode } from './ModelNode.ts'
import { objectNodes } from './objectNodes.ts'
import { ParentWatch } from './ParentWatch.ts'
import { ReparentingUndo } from './ReparentingUndo.ts'
import type { Surroundings } from './Surroundings.ts'

/** The object to draw. Throws for what is not a model. */
export function rootOf(model: Object3D | LoadedGltf): Object3D {
  const root = (model as Object3D | undefined)?.isObject3D
    ? (model as Object3D)
    : (model as LoadedGltf | undefined)?.scene
  if (root?.isObject3D) return root
  const given = typeof model === 'string' ? `the string "${model}"` : String(model)
  throw new TypeError(
    `The model of a <PickableModel> is a loaded glTF or an Object3D, not ${given}. Load it first, as with useGLTF(url).`,
  )
}

/** Missing for a plain object, and for a loader that keeps no JSON. */
export function parserOf(model: Object3D | LoadedGltf): GltfParser | undefined {
  const parser = (model as LoadedGltf).parser as GltfParser | undefined
  return parser?.json && parser.associations ? parser : undefined
}

/** One place where a model is drawn: by its own objects, or by a copy where those are in use elsewhere. */
export class ShownModel {
  readonly parser: GltfParser | undefined
  /** Each before those inside it, with the objects that are drawn here. */
  readonly nodes: readonly ModelNode[]
  /** From its first showing until it is released. It keeps the objects while hidden, so that no twin takes them. */
  private held: { group: Object3D; edits: ModelEdits } | undefined
  private isShown = false
  private isReleased = false
  private readonly reparenting = new ReparentingUndo()
  private readonly source: Object3D
  private readonly copy: ModelCopy | undefined

  constructor(model: Object3D | LoadedGltf) {
    const source = rootOf(model)
    this.source = source
    this.parser = parserOf(model)
    const read = (): [ModelNode[], ModelCopy | undefined] => [
      this.parser ? gltfNodes(model as LoadedGltf, this.parser) : objectNodes(source),
      // An object has one parent, and taking it from there would empty the other place.
      source.parent ? new ModelCopy(source, model.animations ?? []) : undefined,
    ]
    const twin = source.parent ? editsOf(source) : undefined
    const [nodes, copy] = twin ? twin.readUnedited(source, read) : read()
    if (copy) twin?.undoIn(copy)
    this.copy = copy
    this.nodes = copy ? nodes.filter((node) => moveTo(copy, node)) : nodes
  }

  /** Whether it can be shown for this model now. The app may have put the objects somewhere else. */
  canShow(model: Object3D | LoadedGltf): boolean {
    const { parent } = this.copy?.root ?? this.source
    const isFree = !this.isReleased && (!parent || parent === this.held?.group)
    return isFree && rootOf(model) === this.source && parserOf(model) === this.parser
  }

  /** Returns the function to call when it is hidden or unmounts. */
  showIn(group: Object3D, surroundings: Surroundings): () => void {
    const root = this.copy?.root ?? this.source
    const unhide = hideNodes(this.nodes)
    if (root.parent !== group) group.add(root)
    // The root can be moved in a tree only where it is a part itself.
    const edits = this.held?.edits ?? new ModelEdits(root, this.nodes[0]?.object === root, surroundings)
    edits.surroundings = surroundings
    this.held = { group, edits }
    this.isShown = true
    const watch = new ParentWatch(group, edits)
    const cancel = this.reparenting.redoSoon(group, edits)
    return () => {
      cancel()
      watch.stop()
      unhide()
      this.isShown = false
      if (this.isReleased) this.release()
      else this.reparenting.undo(group, edits)
    }
  }

  /** Gives the objects back as they came, and frees a copy: at once, or else when it stops being shown. */
  release(): void {
    this.isReleased = true
    if (this.isShown || !this.held) return
    const { group, edits } = this.held
    this.held = undefined
    this.reparenting.undo(group, edits)
    group.remove(this.copy?.root ?? this.source)
    edits.end()
    this.copy?.dispose()
  }

  releaseIfUnmounted(): void {
    const { held } = this
    if (held && !held.edits.surroundings.renderedParentOf(held.group)) this.release()
  }
}

/** False for a node that the copy lacks. */
function moveTo(copy: ModelCopy, node: ModelNode): boolean {
  const object = copy.copyOf(node.object)
  if (!object) return false
  node.object = object
  for (const primitive of node.primitives) primitive.drawable = copy.copyOf(primitive.drawable) ?? primitive.drawable
  return true
}
