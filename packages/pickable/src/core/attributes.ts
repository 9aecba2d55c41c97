import type { BufferAttribute, InterleavedBuffer, InterleavedBufferAttribute } from 'three'

export type Attribute = BufferAttribute | InterleavedBufferAttribute

export function bufferOf(attribute: Attribute): BufferAttribute | InterleavedBuffer {
  return 'data' in attribute ? attribute.data : attribute
}

export function versionOf(attribute: Attribute): number {
  return bufferOf(attribute).version
}

/**
 * False for data that lives only on the GPU: an array that the app has freed or emptied after its upload, or has lent
 * to a worker, and a storage buffer, which compute shaders write.
 */
export function isReadable(attribute: Attribute | null | undefined): attribute is Attribute {
  if (!attribute || 'isStorageBufferAttribute' in attribute || 'isStorageInstancedBufferAttribute' in attribute)
    return false
  const { array, count } = bufferOf(attribute)
  return array?.length >= Math.floor(count) * ('data' in attribute ? attribute.data.stride : attribute.itemSize)
}
