import type { Object3D } from 'three'
import type { PickableRecord, Registry } from '../../core/store/registry.ts'
import { internalsOf } from '../../core/store/store.ts'
import type { PickingStore } from '../../core/store/store.ts'
import type { PickableInfo } from '../../core/store/findPickable.ts'
import { isGenerated } from './labels.ts'

export interface SceneNode {
  readonly info: PickableInfo
  readonly parent: SceneNode | null
  readonly selectable: boolean
  /** Its place in `Scene.nodes`. */
  readonly order: number
}

export interface Scene {
  /** Parents before their children, and siblings as the scene graph has them. */
  readonly nodes: readonly SceneNode[]
  readonly byId: ReadonlyMap<string, SceneNode>
}

export const EMPTY_SCENE: Scene = { nodes: [], byId: new Map() }

/** A generated Pickable that cannot be selected is a component's own machinery. */
export const isHelper = ({ info, selectable }: SceneNode): boolean => !selectable && isGenerated(info.id)

function rootsOf(registry: Registry): Set<Object3D> {
  const roots = new Set<Object3D>()
  for (const { object } of registry.records()) {
    let root = object
    while (root.parent) root = root.parent
    roots.add(root)
  }
  return roots
}

function readScene(registry: Registry): Scene {
  const nodes: SceneNode[] = []
  const byId = new Map<string, SceneNode>()
  const add = ({ id, object, options }: PickableRecord, parent: SceneNode | null): SceneNode => {
    const info = { id, data: options.data, object, parentId: parent?.info.id ?? null }
    const node = { info, parent, selectable: options.selectable !== false && !options.disabled, order: nodes.length }
    nodes.push(node)
    byId.set(id, node)
    return node
  }
  const visit = (object: Object3D, parent: SceneNode | null): void => {
    const owner = registry.at(object)
    const node = owner && owner !== 'through' && registry.ownsId(owner) ? add(owner, parent) : parent
    for (const child of object.children) visit(child, node)
  }
  // The order of mounting would put children first, and move whatever remounts to the end.
  for (const root of rootsOf(registry)) visit(root, null)
  return { nodes, byId }
}

/** The mounted Pickables as a tree, read once for all of a store's panels after each change to the registry. */
export class SceneIndex {
  private readonly registry: Registry
  private scene = EMPTY_SCENE
  private version = 0

  constructor(store: PickingStore) {
    this.registry = internalsOf(store).registry
  }

  readonly read = (): Scene => {
    if (this.version !== this.registry.version) this.scene = readScene(this.registry)
    this.version = this.registry.version
    return this.scene
  }
}
