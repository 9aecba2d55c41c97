import type { Object3D } from 'three'
import { featuresOf } from '../core/store/featuresOf.ts'
import { itemKindOf } from '../core/items.ts'
import type { PickableOptions } from '../core/store/pickableOptions.ts'
import type { PickData } from '../core/store/pickData.ts'
import type { MeshFeatures } from './MeshFeatures.ts'
import type { ModelNode, ModelPartInfo } from './ModelNode.ts'

/** The options that a model decides for each part. The rest are the app's to set, with `updatePickable`. */
export const PART_OPTIONS = ['data', 'indexed', 'indexBy', 'proxy', 'selectable', 'disabled'] as const

export type PartOptions = Pick<PickableOptions, (typeof PART_OPTIONS)[number]>

export interface ModelOptions extends Omit<PartOptions, 'data'> {
  getData?: (object: Object3D, part: ModelPartInfo) => PickData
}

function itemsOf(
  node: ModelNode,
  options: ModelOptions,
  features: MeshFeatures,
): Pick<PartOptions, 'indexed' | 'indexBy'> {
  const { primitives } = node
  const { indexed, indexBy: asked } = options
  if (asked && primitives.some(({ drawable }) => featuresOf(drawable, asked))) {
    return { indexed: indexed ?? true, indexBy: asked }
  }
  // Before features: one feature of an instanced mesh would be selected in every instance.
  if (primitives.some(({ drawable }) => drawable.isInstancedMesh || drawable.isBatchedMesh)) {
    return { indexed: indexed ?? true }
  }
  const indexBy = features.indexByOf(node)
  if (indexBy) return { indexed: indexed ?? true, indexBy }
  // A cloud is one thing, unless the app or the file says that each point counts.
  const hasItems = primitives.some(({ drawable, featureIds }) => itemKindOf(drawable) && (indexed ?? featureIds))
  return { indexed: hasItems || undefined }
}

export function partOptions(node: ModelNode, options: ModelOptions, features: MeshFeatures): PartOptions {
  const { getData, proxy, selectable, disabled } = options
  return {
    data: getData ? getData(node.object, node.info) : (node.info.extras as PickData),
    ...itemsOf(node, options, features),
    proxy: proxy === 'bounds' ? proxy : undefined,
    selectable,
    disabled: disabled || !node.selectable,
  }
}
