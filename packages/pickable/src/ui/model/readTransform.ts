import { Euler, Quaternion, Vector3 } from 'three'
import type { Object3D } from 'three'
import type { PickableTransform } from '../../core.ts'
import { DEGREES } from './displayRange.ts'

/** A transform as the inspector shows it. */
export interface ShownTransform {
  position: readonly number[]
  rotation: Euler
  scale: readonly number[]
  /** The position in the world. An item has none. */
  world?: readonly number[]
}

/** What sums leave where there should be 0. */
const NOISE = 1e-12
/** Files and instances keep 32 bits, which leaves this share of a sum's largest part, and about as many radians. */
const FLOAT_NOISE = 3e-7

export function shownObject(object: Object3D, isJoint: boolean): ShownTransform {
  const world = object.getWorldPosition(new Vector3()).toArray()
  let { position, rotation, scale } = object
  // Only the matrix has a joint's motion. Elsewhere the app's own angles read better than equivalent ones.
  if (isJoint || !object.matrixAutoUpdate) {
    const turn = new Quaternion()
    object.matrix.decompose((position = new Vector3()), turn, (scale = new Vector3()))
    rotation = new Euler().setFromQuaternion(turn)
  }
  return { position: position.toArray(), rotation, scale: scale.toArray(), world }
}

/** Many angles give one rotation. This keeps the first of `preferred` that does. */
export function shownTransform(
  transform: PickableTransform,
  preferred: readonly (Euler | undefined)[],
): ShownTransform {
  const { position, quaternion, scale } = transform
  const turn = new Quaternion(...quaternion).normalize()
  const fits = (angles: Euler | undefined): boolean => {
    if (!angles) return false
    const { x, y, z } = new Quaternion().setFromEuler(angles).invert().multiply(turn)
    return Math.hypot(x, y, z) < FLOAT_NOISE
  }
  return { position, rotation: preferred.find(fits) ?? new Euler().setFromQuaternion(turn), scale }
}

/** Position, rotation in degrees, scale and any world position: three numbers each. */
export function cellsOf({ position, rotation, scale, world = [] }: ShownTransform): number[] {
  const above = (least: number, values: readonly number[]): number[] =>
    values.map((value) => (Math.abs(value) < least ? 0 : value))
  return [
    ...above(NOISE, position),
    ...above(FLOAT_NOISE, [rotation.x, rotation.y, rotation.z]).map((angle) => angle * DEGREES),
    ...above(NOISE, scale),
    ...above(Math.max(NOISE, FLOAT_NOISE * Math.min(Math.hypot(...world), 10)), world),
  ]
}
