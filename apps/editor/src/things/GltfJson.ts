/** As much of a glTF's JSON as the editor reads. */
export interface GltfJson {
  scene?: number
  scenes?: unknown[]
  nodes?: (Extensible & { children?: number[] })[]
  meshes?: { primitives?: (Extensible & { attributes?: Record<string, number>; indices?: number })[] }[]
  skins?: { inverseBindMatrices?: number }[]
  animations?: { samplers?: { input: number }[] }[]
  accessors?: GltfAccessor[]
  bufferViews?: (Extensible & { buffer: number; byteOffset?: number; byteLength: number; byteStride?: number })[]
  buffers?: { uri?: string }[]
  textures?: (Extensible & { source?: number })[]
  images?: { name?: string; uri?: string; bufferView?: number; mimeType?: string }[]
  extensionsRequired?: string[]
}

export interface GltfAccessor {
  bufferView?: number
  byteOffset?: number
  componentType: number
  type: string
  count: number
  min?: number[]
  max?: number[]
  sparse?: unknown
}

interface Extensible {
  extensions?: Record<string, unknown>
}

/** Some exporters write `null` for an empty list, which the loader takes as none. */
export function withoutNulls(json: object): GltfJson {
  return Object.fromEntries(Object.entries(json).filter(([, value]) => value !== null))
}
