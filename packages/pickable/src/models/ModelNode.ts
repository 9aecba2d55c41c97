import type { Object3D } from 'three'
import type { Drawable } from '../core/drawables.ts'
import type { FeatureIdSet, GltfExtensions } from './gltf.ts'
import type { PropertyTable } from './propertyTables.ts'

/** Describes one part of a model to `getId` and `getData`. */
export interface ModelPartInfo {
  /** The part's name as the file spells it, before a loader has changed it. Empty if it has none. */
  name: string
  /** A glTF node's `extras`, or an object's `userData` if that holds anything. */
  extras: unknown
  /** Its index in the glTF's `nodes`. Missing for a plain Object3D. */
  nodeIndex?: number
}

/** One of the objects that draw a node. */
export interface Primitive {
  drawable: Drawable
  featureSets: readonly FeatureIdSet[]
}

/** An object of a model that can be a part. */
export interface ModelNode {
  object: Object3D
  info: ModelPartInfo
  /** What to call it if it has no name. */
  fallbackName: string
  /** The node round it. */
  parent: ModelNode | undefined
  /** Without those of the nodes inside it. */
  primitives: Primitive[]
  /** The sets of feature ids of its instances. */
  instanceSets: readonly FeatureIdSet[]
  /** Those of its file, if a loader plugin has read them. */
  tables: readonly PropertyTable[] | undefined
  selectable: boolean
  hoverable: boolean
  /** As the file has it for this node alone. three hides what is inside a hidden object. */
  visible: boolean
}

/** By each extension, `false` holds for everything below a node, whatever that says itself. */
export function flagsOf(
  extensions: GltfExtensions | undefined,
  parent: ModelNode | undefined,
): Pick<ModelNode, 'selectable' | 'hoverable' | 'visible'> {
  return {
    selectable: parent?.selectable !== false && extensions?.KHR_node_selectability?.selectable !== false,
    hoverable: parent?.hoverable !== false && extensions?.KHR_node_hoverability?.hoverable !== false,
    visible: extensions?.KHR_node_visibility?.visible !== false,
  }
}

export function primitiveOf(drawable: Drawable, extensions: GltfExtensions | undefined): Primitive {
  // With 3d-tiles-renderer's plugin for the extension, the loader keeps no note of its own in `userData`.
  const features: GltfExtensions['EXT_mesh_features'] =
    extensions?.EXT_mesh_features ?? drawable.userData.meshFeatures?.data
  return { drawable, featureSets: features?.featureIds ?? [] }
}
