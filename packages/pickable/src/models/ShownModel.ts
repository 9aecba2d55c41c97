import type { Object3D } from 'three'
import type { GltfParser, LoadedGltf } from './gltf.ts'
import { gltfNodes } from './gltfNodes.ts'
import { hideNodes } from './hideNodes.ts'
import { ModelCopy } from './ModelCopy.ts'
import type { ModelNode } from './ModelNode.ts'
import { objectNodes } from './objectNodes.ts'
import { OriginalPlaces } from './OriginalPlaces.ts'
import { ReparentingUndo } from './ReparentingUndo.ts'
import type { HasOriginalPlaces, Surroundings } from './ReparentingUndo.ts'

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
export class ShownModel implements HasOriginalPlaces {
  readonly parser: GltfParser | undefined
  /** Each before those inside it, with the objects that are drawn here. */
  readonly nodes: readonly ModelNode[]
  /** Missing while it is not shown. */
  originalPlaces: OriginalPlaces | undefined
  private readonly reparenting = new ReparentingUndo()
  private readonly source: Object3D
  private readonly copy: ModelCopy | undefined

  constructor(model: Object3D | LoadedGltf) {
    const source = rootOf(model)
    this.source = source
    this.parser = parserOf(model)
    const nodes = this.parser ? gltfNodes(model as LoadedGltf, this.parser) : objectNodes(source)
    // An object has one parent, and taking it from there would empty the other place.
    const copy = source.parent ? new ModelCopy(source, model.animations ?? []) : undefined
    this.copy = copy
    this.nodes = copy ? nodes.filter((node) => moveTo(copy, node)) : nodes
  }

  /** Whether it can be shown for this model now. While it was away, another place may have taken the objects. */
  canShow(model: Object3D | LoadedGltf): boolean {
    return rootOf(model) === this.source && parserOf(model) === this.parser && !(this.copy?.root ?? this.source).parent
  }

  /** Returns the function that takes it out again. */
  showIn(group: Object3D, surroundings: Surroundings): () => void {
    const root = this.copy?.root ?? this.source
    const unhide = hideNodes(this.nodes)
    group.add(root)
    // The root can be moved in a tree only where it is a part itself.
    const originalPlaces = new OriginalPlaces(root, this.nodes[0]?.object === root)
    this.originalPlaces = originalPlaces
    const cancel = this.reparenting.redoSoon(group, originalPlaces, surroundings)
    return () => {
      cancel()
      this.reparenting.undo(group, originalPlaces, surroundings)
      this.originalPlaces = undefined
      group.remove(root)
      unhide()
      this.copy?.dispose()
    }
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
