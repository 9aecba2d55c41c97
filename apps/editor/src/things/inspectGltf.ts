import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import { listOf } from '../messages.ts'
import { findZeroed } from './findZeroed.ts'
import { withoutNulls } from './GltfJson.ts'

/** They say what a click takes. The editor picks every part, and each whole. */
export const PICKING_EXTENSIONS: readonly string[] = [
  'KHR_node_selectability',
  'KHR_node_hoverability',
  'EXT_mesh_features',
]
/** The loader has no plugin for these, and lists them only if `extensionsUsed` does. */
const BUILT_IN = ['KHR_materials_unlit', 'KHR_draco_mesh_compression', 'KHR_texture_transform', 'KHR_mesh_quantization']

function extensionFaults({ json, plugins }: GLTFParser): string[] {
  const known = new Set([...Object.keys(plugins), ...BUILT_IN, ...PICKING_EXTENSIONS, 'KHR_node_visibility'])
  const unknown = (withoutNulls(json).extensionsRequired ?? []).filter((name) => !known.has(name))
  if (unknown.length === 0) return []
  return [`It requires ${listOf(unknown)}, which the editor cannot read, so it may look wrong.`]
}

async function dataFaults(parser: GLTFParser): Promise<string[]> {
  const json = withoutNulls(parser.json)
  const isStored = (uri: string | undefined, index: number): boolean =>
    uri !== undefined || (index === 0 && parser.extensions.KHR_binary_glTF !== undefined)
  const buffers = (json.buffers ?? []).map(({ uri }, index) =>
    isStored(uri, index) ? parser.getDependency('buffer', index) : undefined,
  )
  const zeroed = findZeroed(json, await Promise.all(buffers))
  if (zeroed.length === 0) return []
  return [`It is damaged: zeros stand in for some of its ${listOf(zeroed)}, as after an unfinished download.`]
}

/** What is wrong with a glTF that the loader has read without complaint. */
export async function gltfFaults(parser: GLTFParser): Promise<string[]> {
  // This reads parts of the file that the loader did not need.
  const data = await dataFaults(parser).catch(() => ['It is damaged: it refers to data that it does not hold.'])
  return [...extensionFaults(parser), ...data]
}

/** The loader goes on without an image that it cannot decode. Those in side files are known to its manager. */
export async function brokenImages(parser: GLTFParser): Promise<string[]> {
  const { images = [] } = withoutNulls(parser.json)
  const { sourceCache } = parser as GLTFParser & { sourceCache: Record<number, Promise<unknown> | undefined> }
  const results = await Promise.allSettled(images.map((_, index) => sourceCache[index]))
  return images.flatMap(({ name, uri = 'data:' }, index) =>
    results[index]!.status === 'rejected' && uri.startsWith('data:')
      ? `its embedded image ${name ? `"${name}"` : index}`
      : [],
  )
}
