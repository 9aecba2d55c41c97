import type { Matrix4 } from 'three'
import type { Cell } from '../cells.ts'
import { ByteReader } from './ByteReader.ts'
import { frameTransform } from './frameTransform.ts'
import { MAX_BYTES, MAX_PARTS } from './limits.ts'
import { VoxError } from './VoxError.ts'

export interface VoxModel {
  size: Cell
  /** Four bytes a voxel: x, y, z and colour index. */
  voxels: Uint8Array
}

export interface VoxNode {
  transform?: Matrix4
  children: number[]
  model?: number
}

export interface VoxFile {
  models: VoxModel[]
  nodes: Map<number, VoxNode>
  /** Four bytes a colour, from index 1. */
  rgba?: Uint8Array
}

function readChunk(parent: ByteReader): { tag: string; content: ByteReader; children: Uint8Array } {
  const [tag, contentLength, childrenLength] = [parent.tag(), parent.uint32(), parent.uint32()]
  const content = new ByteReader(parent.bytes(contentLength), `its ${tag} chunk`)
  return { tag, content, children: parent.bytes(childrenLength) }
}

/** Of an animated transform or shape, only the first frame is read. */
function readNode(tag: string, content: ByteReader): VoxNode {
  content.dictionary()
  if (tag === 'nSHP') return { children: [], model: content.uint32() > 0 ? content.uint32() : undefined }
  if (tag === 'nGRP') {
    const count = content.uint32()
    if (count > MAX_PARTS) throw new VoxError(`The .vox file has a group of more than ${MAX_PARTS} nodes.`)
    return { children: Array.from({ length: count }, () => content.uint32()) }
  }
  const children = [content.uint32()]
  // A reserved id, and the id of the node's layer in MagicaVoxel.
  content.bytes(8)
  return { children, transform: content.uint32() > 0 ? frameTransform(content.dictionary()) : undefined }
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
  const file: VoxFile = { models: [], nodes: new Map() }
  let size: Cell | null = null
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
      file.nodes.set(id, readNode(tag, content))
    }
    if (Math.max(file.models.length, file.nodes.size) > MAX_PARTS)
      throw new VoxError(`The .vox file has more than ${MAX_PARTS} models or scene nodes.`)
  }
  if (size) throw new VoxError('The .vox file has a SIZE chunk with no XYZI chunk after it.')
  if (file.models.length === 0) throw new VoxError('The .vox file holds no model.')
  return file
}
