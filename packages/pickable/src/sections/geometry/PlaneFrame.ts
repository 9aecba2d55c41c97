import { Vector3 } from 'three'
import type { Box3, Matrix4, Plane } from 'three'

/** Numbers `a` to `d` for `a * x + b * y + c * z + d`. */
export type Row = readonly [a: number, b: number, c: number, d: number]

/** The same measure of a point, in the frame that the matrix places. */
export function rowIn({ x, y, z }: Vector3, constant: number, { elements: m }: Matrix4): Row {
  return [
    x * m[0] + y * m[1] + z * m[2],
    x * m[4] + y * m[5] + z * m[6],
    x * m[8] + y * m[9] + z * m[10],
    x * m[12] + y * m[13] + z * m[14] + constant,
  ]
}

/** Whether a box under the matrix has some of itself on both sides of the plane. */
export function straddles({ normal, constant }: Plane, { min, max }: Box3, matrix: Matrix4): boolean {
  const [a, b, c, d] = rowIn(normal, constant, matrix)
  const middle = a * (min.x + max.x) + b * (min.y + max.y) + c * (min.z + max.z) + 2 * d
  return (
    Math.abs(middle) < Math.abs(a) * (max.x - min.x) + Math.abs(b) * (max.y - min.y) + Math.abs(c) * (max.z - min.z)
  )
}

/** Coordinates in a plane. What runs anticlockwise in them faces the side that is cut away. */
export class PlaneFrame {
  readonly plane: Plane
  readonly across: Vector3
  readonly up: Vector3

  constructor(plane: Plane) {
    const { normal } = plane
    this.plane = plane
    this.across = (Math.abs(normal.y) < 0.9 ? new Vector3(0, 1, 0) : new Vector3(0, 0, 1)).cross(normal).normalize()
    this.up = this.across.clone().cross(normal)
  }

  toWorld(x: number, y: number, into: Vector3): Vector3 {
    return this.plane.coplanarPoint(into).addScaledVector(this.across, x).addScaledVector(this.up, y)
  }
}
