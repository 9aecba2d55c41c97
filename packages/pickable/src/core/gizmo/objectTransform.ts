import type { Object3D } from 'three'
import { matrixOf, transformOf } from './Transform.ts'
import type { Transform } from './Transform.ts'

/** Marks an object whose `matrixAutoUpdate` we have turned off, and not the app. */
const HOLDS_SHEAR = Symbol('holds shear')

type Marked = Object3D & { [HOLDS_SHEAR]?: true }

export function readObject(object: Object3D): Transform {
  const { position, quaternion, scale, matrix, pivot } = object
  if (!object.matrixAutoUpdate) return transformOf(matrix, scale.toArray(), pivot)
  const { x, y, z, w } = quaternion
  return { position: position.toArray(), quaternion: [x, y, z, w], scale: scale.toArray() }
}

export function writeObject(object: Marked, transform: Transform): void {
  object.position.fromArray(transform.position)
  object.scale.fromArray(transform.scale)
  // Writing a quaternion makes three choose the Euler angles anew.
  if (object.quaternion.toArray().some((part, at) => part !== transform.quaternion[at]))
    object.quaternion.fromArray(transform.quaternion)
  object.matrix.copy(matrixOf(transform, object.pivot))
  object.matrixWorldNeedsUpdate = true
  if (transform.matrix && object.matrixAutoUpdate) {
    object.matrixAutoUpdate = false
    object[HOLDS_SHEAR] = true
  } else if (!transform.matrix && object[HOLDS_SHEAR]) {
    object.matrixAutoUpdate = true
    delete object[HOLDS_SHEAR]
  }
}
