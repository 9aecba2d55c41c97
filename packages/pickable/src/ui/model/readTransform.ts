import { Euler, Quaternion, Vector3 } from 'three'
import type { Object3D } from 'three'
import { DEGREES } from './displayRange.ts'

/** Position, rotation in degrees and scale in the parent's frame, then the world position: three numbers each. */
export function readTransform(object: Object3D, isJoint: boolean): number[] {
  const world = object.getWorldPosition(new Vector3())
  let { position, rotation, scale } = object
  // Only the matrix has a joint's motion. Elsewhere the app's own angles read better than equivalent ones.
  if (isJoint || !object.matrixAutoUpdate) {
    const turn = new Quaternion()
    object.matrix.decompose((position = new Vector3()), turn, (scale = new Vector3()))
    rotation = new Euler().setFromQuaternion(turn)
  }
  return [...position, rotation.x * DEGREES, rotation.y * DEGREES, rotation.z * DEGREES, ...scale, ...world]
}
