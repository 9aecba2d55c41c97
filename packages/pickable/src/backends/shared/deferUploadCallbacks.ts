import { BufferAttribute, InterleavedBuffer } from 'three'
import type { InstancedMesh } from 'three'
import type { Drawable } from '../../core/drawables.ts'

/**
 * Keeps `onUpload` callbacks for the app's own render. Apps free their arrays in them, and three still needs those
 * in an object's first frame, to compute its bounding sphere. What `work` uploads is marked to be uploaded again.
 */
export function deferUploadCallbacks(objects: readonly Drawable[], work: () => void): void {
  const held = new Map<BufferAttribute | InterleavedBuffer, PropertyDescriptor | undefined>()
  const uploaded: (BufferAttribute | InterleavedBuffer)[] = []
  const silent = [BufferAttribute.prototype.onUploadCallback, InterleavedBuffer.prototype.onUploadCallback]
  for (const object of objects) {
    const { geometry, instanceMatrix, instanceColor } = object as InstancedMesh
    for (const attribute of [...Object.values(geometry.attributes), geometry.index, instanceMatrix, instanceColor]) {
      const buffer = attribute && ('data' in attribute ? attribute.data : attribute)
      if (!buffer?.onUploadCallback || silent.includes(buffer.onUploadCallback) || held.has(buffer)) continue
      held.set(buffer, Object.getOwnPropertyDescriptor(buffer, 'onUploadCallback'))
      buffer.onUploadCallback = () => {
        uploaded.push(buffer)
      }
    }
  }
  try {
    work()
  } finally {
    for (const [buffer, own] of held) {
      if (own) Object.defineProperty(buffer, 'onUploadCallback', own)
      else Reflect.deleteProperty(buffer, 'onUploadCallback')
    }
    for (const buffer of uploaded) buffer.needsUpdate = true
  }
}
