import type { Matrix4, Object3D } from 'three'
import { shearOf } from '../core/edits.ts'
import type { HeldShear } from '../core/edits.ts'

/** How an object stands in its parent. */
export interface LocalTransform {
  /** Position, quaternion and scale. */
  numbers: number[]
  /** Only where the app writes the matrix itself. */
  matrix: Matrix4 | undefined
  shear: HeldShear | undefined
}

/** An object's parent, and how it stands there. */
export interface Place extends LocalTransform {
  parent: Object3D
}

export function placeOf(object: Object3D): Place {
  const { parent, position: p, quaternion: q, scale: s, matrix, matrixAutoUpdate } = object
  const numbers = [p.x, p.y, p.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z]
  return { parent: parent!, numbers, matrix: matrixAutoUpdate ? undefined : matrix.clone(), shear: shearOf(object) }
}

export function isWithin(object: Object3D | null, outer: Object3D): boolean {
  return object !== null && (object === outer || isWithin(object.parent, outer))
}

export function setTransform(object: Object3D, { numbers, matrix, shear }: LocalTransform): void {
  object.position.fromArray(numbers)
  // Writing a quaternion makes three choose the Euler angles anew.
  if (object.quaternion.toArray().some((part, at) => part !== numbers[3 + at])) object.quaternion.fromArray(numbers, 3)
  object.scale.fromArray(numbers, 7)
  if (matrix) object.matrix.copy(matrix)
  shearOf(object)?.remove()
  shear?.putOn(object)
  object.matrixWorldNeedsUpdate = true
  object.updateWorldMatrix(true, true)
}

/** False where the parent has since gone inside the object. */
export function putAt(object: Object3D, place: Place): boolean {
  if (isWithin(place.parent, object)) return false
  place.parent.add(object)
  setTransform(object, place)
  return true
}
