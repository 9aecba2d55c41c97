import type { Object3D, Quaternion, Vector3 } from 'three'

/** For the GPU's single precision. */
const ROUNDING = 1.0001

/** An object with an `updateMatrix` of its own says by this that the result does not depend on its ancestors. */
export interface SelfComposed {
  readonly isSelfComposed: boolean
}

export const isSelfComposed = (object: Object3D): boolean => (object as Partial<SelfComposed>).isSelfComposed === true

/** The elements of the object's matrix, where its position, rotation and scale do not tell all. */
export function matrixOf(object: Object3D, isComposed: boolean): number[] | null {
  if (object.matrixAutoUpdate) {
    if (!isComposed && !object.pivot) return null
    object.updateMatrix()
  }
  return object.matrix.elements
}

/** The most that a transform lengthens anything. A quaternion that is too long stretches as well as turns. */
export function stretchBy({ x, y, z }: Vector3, quaternion: Quaternion): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) * Math.max(1, 2 * quaternion.lengthSq() - 1)
}

const dot = (m: number[], a: number, b: number): number =>
  Math.abs(m[a]! * m[b]! + m[a + 1]! * m[b + 1]! + m[a + 2]! * m[b + 2]!)

export function stretchOf(m: number[]): number {
  if (m[3] !== 0 || m[7] !== 0 || m[11] !== 0 || m[15] !== 1) return Infinity
  const longest = Math.max(dot(m, 0, 0), dot(m, 4, 4), dot(m, 8, 8))
  return Math.sqrt(longest + dot(m, 0, 4) + dot(m, 0, 8) + dot(m, 4, 8))
}

export function place(spheres: Float64Array, at: number, position: Vector3, scale: Vector3, q: Quaternion): void {
  const x = spheres[at]! * scale.x
  const y = spheres[at + 1]! * scale.y
  const z = spheres[at + 2]! * scale.z
  // As `Vector3.applyQuaternion` does it.
  const tx = 2 * (q.y * z - q.z * y)
  const ty = 2 * (q.z * x - q.x * z)
  const tz = 2 * (q.x * y - q.y * x)
  spheres[at] = position.x + x + q.w * tx + q.y * tz - q.z * ty
  spheres[at + 1] = position.y + y + q.w * ty + q.z * tx - q.x * tz
  spheres[at + 2] = position.z + z + q.w * tz + q.x * ty - q.y * tx
}

export function transform(spheres: Float64Array, at: number, m: number[]): void {
  const x = spheres[at]!
  const y = spheres[at + 1]!
  const z = spheres[at + 2]!
  for (let axis = 0; axis < 3; axis++)
    spheres[at + axis] = m[axis]! * x + m[axis + 4]! * y + m[axis + 8]! * z + m[axis + 12]!
}

/** Call once the sphere's centre has been placed. */
export function stretchRadius(spheres: Float64Array, at: number, stretch: number): void {
  const radius = spheres[at + 3]! * stretch * ROUNDING
  // NaN anywhere means that nothing is known.
  spheres[at + 3] = radius + spheres[at]! + spheres[at + 1]! + spheres[at + 2]! < Infinity ? radius : Infinity
}

/** Takes a sphere from an object's frame to its parent's. */
export function placeSphere(spheres: Float64Array, at: number, object: Object3D): void {
  if (spheres[at + 3]! < 0) return
  const { position, scale, quaternion } = object
  const matrix = matrixOf(object, isSelfComposed(object))
  if (matrix) transform(spheres, at, matrix)
  else place(spheres, at, position, scale, quaternion)
  stretchRadius(spheres, at, matrix ? stretchOf(matrix) : stretchBy(scale, quaternion))
}
