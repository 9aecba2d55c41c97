import type { Object3D } from 'three'
import { featuresOf } from '../core/store/featuresOf.ts'
import { itemKindOf } from '../core/items.ts'
import type { PickableOptions } from '../core/store/pickableOptions.ts'
import type { PickData } from '../core/store/pickData.ts'
import { chosenSet, hasInstances } from './featureSets.ts'
import type { FeatureSetChoice } from './featureSets.ts'
import type { MeshFeatures } from './MeshFeatures.ts'
import type { ModelNode, ModelPartInfo } from './ModelNode.ts'
import type { TableItems } from './TableItems.ts'

/** The options that a model decides for each part. The rest are the app's to set, with `updatePickable`. */
export const PART_OPTIONS = ['data', 'indexed', 'indexBy', 'getItem', 'proxy', 'selectable', 'disabled'] as const

export type PartOptions = Pick<PickableOptions, (typeof PART_OPTIONS)[number]>

export interface ModelOptions extends Omit<PartOptions, 'data'> {
  getData?: (object: Object3D, part: ModelPartInfo) => PickData
  featureSet?: FeatureSetChoice
}

/** What the file says of its features. */
interface FileItems {
  features: MeshFeatures
  tables: TableItems
}

function itemsOf(
  node: ModelNode,
  options: ModelOptions,
  { features, tables }: FileItems,
): Pick<PartOptions, 'indexed' | 'indexBy' | 'getItem'> {
  const { primitives } = node
  const { indexed, indexBy: asked, featureSet } = options
  if (asked && primitives.some(({ drawable }) => featuresOf(drawable, asked))) {
    // These indices are not the file's feature ids, so its tables say nothing of them.
    return { indexed: indexed ?? true, indexBy: asked, getItem: options.getItem }
  }
  const getItem = (): PartOptions['getItem'] => options.getItem ?? tables.getItemOf(node)
  if (hasInstances(node)) return { indexed: indexed ?? true, getItem: getItem() }
  const indexBy = features.indexByOf(node)
  if (indexBy) return { indexed: indexed ?? true, indexBy, getItem: getItem() }
  // A cloud is one thing, unless the app or the file says that each point counts.
  const clouds = primitives.filter(({ drawable }) => itemKindOf(drawable))
  const hasItems = clouds.some(({ featureSets }) => indexed ?? chosenSet(featureSets, featureSet))
  return { indexed: hasItems || undefined, getItem: clouds.length > 0 ? getItem() : undefined }
}

export function partOptions(node: ModelNode, options: ModelOptions, file: FileItems): PartOptions {
  const { getData, proxy, selectable, disabled } = options
  return {
    data: getData ? getData(node.object, node.info) : (node.info.extras as PickData),
    ...itemsOf(node, options, file),
    proxy: proxy === 'bounds' ? proxy : undefined,
    selectable,
    disabled: disabled || !node.selectable,
  }
}
