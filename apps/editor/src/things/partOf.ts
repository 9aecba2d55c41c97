import type { Object3D } from 'three'
import type { ModelPart } from './Thing.ts'

/** Call before anything has moved the object. */
export function partOf(object: Object3D, label: string): ModelPart {
  const { position, quaternion, scale } = object
  return {
    object,
    label,
    rest: { position: position.toArray(), quaternion: quaternion.toArray(), scale: scale.toArray() },
  }
}
