import type { Box3, Matrix4 } from 'three'

// Planes are lists of (a, b, c, d) with the inside positive. Every test errs towards inside, also for NaN.

export const PLANE_COUNT: number = 5

/** The planes in the frame that `matrix` places, with unit normals, and moved outwards by `padding`. */
export function planesIn(planes: Float64Array, { elements: m }: Matrix4, padding: number = 0): Float64Array {
  const local = new Float64Array(PLANE_COUNT * 4)
  for (let at = 0; at < local.length; at += 4) {
    for (let term = 0; term < 4; term++) {
      for (let row = 0; row < 4; row++) local[at + term]! += planes[at + row]! * m[term * 4 + row]!
    }
    const length = Math.sqrt(local[at]! ** 2 + local[at + 1]! ** 2 + local[at + 2]! ** 2) || 1
    for (let term = 0; term < 4; term++) local[at + term]! /= length
    local[at + 3]! += padding
  }
  return local
}

/** Whether the box that starts at `start` is wholly outside the plane that starts at `at`. */
export function beyondPlane(planes: Float64Array, at: number, boxes: ArrayLike<number>, start: number): boolean {
  const x = planes[at]!
  const y = planes[at + 1]!
  const z = planes[at + 2]!
  const furthest =
    x * boxes[x > 0 ? start + 3 : start]! +
    y * boxes[y > 0 ? start + 4 : start + 1]! +
    z * boxes[z > 0 ? start + 5 : start + 2]!
  return furthest + planes[at + 3]! < 0
}

export function outsideOf(planes: Float64Array, boxes: ArrayLike<number>, start: number): boolean {
  for (let at = 0; at < PLANE_COUNT * 4; at += 4) if (beyondPlane(planes, at, boxes, start)) return true
  return false
}

/** Whether the sphere that starts at `start` is empty or wholly outside. The planes must have unit normals. */
export function sphereOutside(planes: Float64Array, spheres: Float64Array, start: number): boolean {
  const radius = spheres[start + 3]!
  for (let at = 0; at < PLANE_COUNT * 4; at += 4) {
    const along = planes[at]! * spheres[start]! + planes[at + 1]! * spheres[start + 1]!
    if (along + planes[at + 2]! * spheres[start + 2]! + planes[at + 3]! < -radius) return true
  }
  return radius < 0
}

/** Whether a box under a matrix may touch the planes' inside. */
export function boxTouches(planes: Float64Array, box: Box3, matrix: Matrix4): boolean {
  const m = matrix.elements
  const { min, max } = box
  for (let at = 0; at < PLANE_COUNT * 4; at += 4) {
    const a = planes[at]!
    const b = planes[at + 1]!
    const c = planes[at + 2]!
    const x = a * m[0] + b * m[1] + c * m[2]
    const y = a * m[4] + b * m[5] + c * m[6]
    const z = a * m[8] + b * m[9] + c * m[10]
    const offset = a * m[12] + b * m[13] + c * m[14] + planes[at + 3]!
    if (offset + x * (x > 0 ? max.x : min.x) + y * (y > 0 ? max.y : min.y) + z * (z > 0 ? max.z : min.z) < 0)
      return false
  }
  return true
}
