import type { Cell } from '../cells.ts'
import { isSet } from './attributes.ts'
import { ByteReader } from './ByteReader.ts'
import { MAX_BYTES, MAX_PARTS } from './limits.ts'
import { readNode } from './readNode.ts'
import type { VoxNode } from './readNode.ts'
import { VoxError } from './VoxError.ts'

export interface VoxModel {
  size: Cell
  /** Four bytes a voxel: x, y, z and colour index. */
  voxels: Uint8Array
}

export interface VoxFile {
  models: VoxModel[]
  nodes: Map<number, VoxNode>
  hiddenLayers: Set<number>
  /** Four bytes a colour, from index 1. */
  rgba?: Uint8Array
}

function readChunk(parent: ByteReader): { tag: string; content: ByteReader; children: Uint8Array } {
  const [tag, contentLength, childrenLength] = [parent.tag(), parent.uint32(), parent.uint32()]
  const content = new ByteReader(parent.bytes(contentLength), `its ${tag} chunk`)
  return { tag, content, children: parent.bytes(childrenLength) }
}

function openMain(bytes: Uint8Array): ByteReader {
  if (bytes.length > MAX_BYTES)
    throw new VoxError(`The .vox file has ${bytes.length} bytes; the limit is ${MAX_BYTES / 2 ** 20} MiB.`)
  if (!'VOX '.startsWith(String.fromCharCode(...bytes.subarray(0, 4))))
    throw new VoxError('This is not a MagicaVoxel .vox file: it does not start with "VOX ".')
  const reader = new ByteReader(bytes, 'it')
  reader.tag()
  const version = reader.uint32()
  if (version !== 150 && version !== 200)
    throw new VoxError(`The .vox file has version ${version}; versions 150 and 200 can be read.`)
  const { tag, children } = readChunk(reader)
  if (tag !== 'MAIN') throw new VoxError('The .vox file does not begin with a MAIN chunk.')
  return new ByteReader(children, 'its MAIN chunk')
}

/**
 * The chunks that say where voxels are and what colour they have. This is not three's `VOXLoader.parse`, which meshes
 * every model, keeps the scene's nodes to itself, and trusts each size and child id in the file.
 */
export function parseVox(bytes: Uint8Array): VoxFile {
  const main = openMain(bytes)
  const file: VoxFile = { models: [], nodes: new Map(), hiddenLayers: new Set() }
  let size: Cell | null = null
  let keyframes = 0
  while (!main.isDone) {
    const { tag, content } = readChunk(main)
    if (tag === 'SIZE') {
      if (size) throw new VoxError('The .vox file has a SIZE chunk with no XYZI chunk after it.')
      size = [content.uint32(), content.uint32(), content.uint32()]
    } else if (tag === 'XYZI') {
      if (!size) throw new VoxError('The .vox file has an XYZI chunk with no SIZE chunk before it.')
      file.models.push({ size, voxels: content.bytes(4 * content.uint32()) })
      size = null
    } else if (tag === 'RGBA') {
      file.rgba = content.bytes(4 * 255)
    } else if (tag === 'nTRN' || tag === 'nGRP' || tag === 'nSHP') {
      const id = content.uint32()
      if (file.nodes.has(id)) throw new VoxError(`The .vox file has two scene nodes with the id ${id}.`)
      const node = readNode(tag, content)
      file.nodes.set(id, node)
      // Every node has a first one, so those count as nodes.
      keyframes += ((node.transform ?? node.model)?.keys.length ?? 1) - 1
      if (keyframes > MAX_PARTS) throw new VoxError(`The .vox file has more than ${MAX_PARTS} keyframes.`)
    } else if (tag === 'LAYR') {
      const id = content.uint32()
      if (isSet(content.dictionary(), '_hidden')) file.hiddenLayers.add(id)
    }
    if (Math.max(file.models.length, file.nodes.size, file.hiddenLayers.size) > MAX_PARTS)
      throw new VoxError(`The .vox file has more than ${MAX_PARTS} models, layers or scene nodes.`)
  }
  if (size) throw new VoxError('The .vox file has a SIZE chunk with no XYZI chunk after it.')
  if (file.models.length === 0) throw new VoxError('The .vox file holds no model.')
  return file
}
