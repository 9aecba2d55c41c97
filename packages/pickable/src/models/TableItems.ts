import { warn } from '../core/errors.ts'
import { itemKindOf } from '../core/items.ts'
import type { PickableOptions } from '../core/store/pickableOptions.ts'
import { chosenSet, hasInstances } from './featureSets.ts'
import type { FeatureSetChoice } from './featureSets.ts'
import type { FeatureIdSet, GltfParser } from './gltf.ts'
import type { ModelNode } from './ModelNode.ts'
import { rowReader } from './propertyTables.ts'

type GetItem = PickableOptions['getItem']

const nameOf = ({ info, fallbackName }: ModelNode): string => info.name || fallbackName

/** Turns the property table that a node's feature ids name into a `getItem`. */
export class TableItems {
  private readonly parser: GltfParser | undefined
  private readonly choice: FeatureSetChoice | undefined
  private readonly onLoad: () => void
  private readonly known = new Map<ModelNode, GetItem>()
  private pending = 0

  constructor(parser: GltfParser | undefined, choice: FeatureSetChoice | undefined, onLoad: () => void) {
    this.parser = parser
    this.choice = choice
    this.onLoad = onLoad
  }

  /** The same function each time. That of instances may be missing until `onLoad`. */
  getItemOf(node: ModelNode): GetItem {
    if (!node.tables) return undefined
    if (!this.known.has(node)) this.known.set(node, hasInstances(node) ? this.ofInstances(node) : this.ofFeatures(node))
    return this.known.get(node)
  }

  private ofFeatures(node: ModelNode): GetItem {
    const sets = node.primitives.flatMap(({ drawable, featureSets }) => {
      const set = chosenSet(featureSets, this.choice)
      // Points have an index even without feature ids.
      return set || itemKindOf(drawable) ? [set] : []
    })
    if (new Set(sets.map((set) => set?.propertyTable)).size > 1) {
      warn(`The primitives of "${nameOf(node)}" do not share one property table, so its features have no data.`)
      return undefined
    }
    const read = readerOf(node, sets[0])
    return read && ((index) => (sets.every((set) => set!.nullFeatureId === index) ? undefined : read(index)))
  }

  private ofInstances(node: ModelNode): GetItem {
    const set = chosenSet(node.instanceSets, this.choice)
    const read = readerOf(node, set)
    if (!set || !read) return undefined
    const ofId: GetItem = (id) => (id === set.nullFeatureId ? undefined : read(id))
    if (set.attribute === undefined) return ofId
    void this.loadIds(node, `_FEATURE_ID_${set.attribute}`, ofId)
    return undefined
  }

  /** From the file, since drei's loader writes the ids of every node that shares a mesh to one geometry. */
  private async loadIds(node: ModelNode, attribute: string, ofId: NonNullable<GetItem>): Promise<void> {
    const { parser } = this
    if (!parser) {
      return warn(`The instances of "${nameOf(node)}" have data. Give <PickableModel> the whole glTF, not its scene.`)
    }
    const accessor =
      parser.json.nodes![node.info.nodeIndex!]!.extensions?.EXT_mesh_gpu_instancing?.attributes[attribute]
    if (accessor === undefined)
      return warn(`The instances of "${nameOf(node)}" lack ${attribute}, so they have no data.`)
    this.pending++
    // The loader has read it already, so this cannot fail.
    const ids = await parser.getDependency('accessor', accessor)
    this.known.set(node, (index) => ofId(ids.getX(index)))
    if (--this.pending === 0) this.onLoad()
  }
}

function readerOf(node: ModelNode, set: FeatureIdSet | undefined): GetItem {
  if (set?.propertyTable === undefined) return undefined
  const table = node.tables?.[set.propertyTable]
  if (!table)
    warn(`The feature ids of "${nameOf(node)}" name property table ${set.propertyTable}, which the file lacks.`)
  return table && rowReader(table)
}
