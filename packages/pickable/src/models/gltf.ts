import type { AnimationClip, Object3D } from 'three'

/** What a `GLTFLoader` gives, whether it is three's or drei's. */
export interface LoadedGltf {
  scene: Object3D
  scenes?: readonly Object3D[]
  animations?: readonly AnimationClip[]
  parser?: object
}

// The rest is as much of a file's JSON, and of the loader's parser, as is read here.

export interface TextureInfo {
  index: number
  channels?: number[]
}

/** With no attribute and no texture, each vertex or instance is a feature. */
export interface FeatureIdSet {
  attribute?: number
  texture?: TextureInfo
  /** The id that stands for no feature. */
  nullFeatureId?: number
  label?: string
  /** The index of the table that has a row for each id. */
  propertyTable?: number
}

export interface GltfExtensions {
  KHR_node_selectability?: { selectable?: boolean }
  KHR_node_hoverability?: { hoverable?: boolean }
  KHR_node_visibility?: { visible?: boolean }
  KHR_lights_punctual?: { light?: number }
  EXT_mesh_features?: { featureIds?: FeatureIdSet[] }
  EXT_instance_features?: { featureIds?: FeatureIdSet[] }
  EXT_mesh_gpu_instancing?: { attributes: Record<string, number> }
}

export interface NodeDef {
  name?: string
  children?: number[]
  mesh?: number
  camera?: number
  extras?: unknown
  extensions?: GltfExtensions
}

export interface GltfJson {
  scene?: number
  scenes?: { nodes?: number[] }[]
  nodes?: NodeDef[]
  meshes?: { name?: string; primitives: { extensions?: GltfExtensions }[] }[]
}

export interface GltfParser {
  json: GltfJson
  associations: Map<unknown, { nodes?: number }>
  assignTexture(into: object, name: string, info: TextureInfo): Promise<unknown>
  getDependency(type: 'accessor', index: number): Promise<{ getX(index: number): number }>
}
