import type { MeshStandardMaterial, Plane, Vector3 } from 'three'
import type { Clipping } from '../../scene/clipping.ts'

/** A triangle, segment or point, in world space and before any clipping. */
export interface Primitive {
  element: number
  material: MeshStandardMaterial
  corners: Vector3[]
}

/** A straight piece of the outline of what clipping leaves of a primitive. */
export interface Side {
  primitive: Primitive
  from: Vector3
  to: Vector3
  /** It lies between this corner and the next. Missing where a plane has cut the triangle. */
  corner?: number
}

type Segment = [from: Vector3, to: Vector3]

/** Cuts primitives as the GPU does. What is within `tolerance` of a plane is on it, and is kept. */
export class Clipper {
  readonly cuts: boolean
  private readonly clipping: Clipping
  private readonly tolerance: number

  constructor(clipping: Clipping, tolerance: number) {
    this.clipping = clipping
    this.tolerance = tolerance
    this.cuts = clipping.planes.length + clipping.together.length > 0
  }

  keeps(point: Vector3): boolean {
    return !this.cuts || this.keptOf([point, point]).length > 0
  }

  sidesOf(primitive: Primitive): Side[] {
    const { corners, material } = primitive
    const sides: Side[] = []
    for (let corner = 0; corner < (corners.length === 3 ? 3 : corners.length - 1); corner++) {
      const [from, to] = [corners[corner]!, corners[(corner + 1) % 3]!]
      if (!this.cuts) sides.push({ primitive, from, to, corner })
      else for (const kept of this.keptOf([from, to])) sides.push({ primitive, from: kept[0], to: kept[1], corner })
    }
    if (!this.cuts || corners.length < 3 || material.wireframe) return sides
    const { planes, together } = this.clipping
    for (const plane of planes) {
      const cut = this.cutThrough(corners, plane)
      for (const [from, to] of cut ? this.keptOf(cut) : []) sides.push({ primitive, from, to })
    }
    for (const plane of together) {
      const cut = this.within(this.within(this.cutThrough(corners, plane), together, -1), planes, 1)
      if (cut) sides.push({ primitive, from: cut[0], to: cut[1] })
    }
    return sides
  }

  private heightOver(plane: Plane, point: Vector3): number {
    const height = plane.distanceToPoint(point)
    return height * height <= this.tolerance ** 2 * plane.normal.lengthSq() ? 0 : height
  }

  /** Where a plane ends the part of a triangle that is on its positive side. */
  private cutThrough(corners: readonly Vector3[], plane: Plane): Segment | undefined {
    const heights = corners.map((corner) => this.heightOver(plane, corner))
    if (!heights.some((height) => height > 0)) return undefined
    const ends: Vector3[] = []
    heights.forEach((height, at) => {
      const next = heights[(at + 1) % 3]!
      if (height === 0) ends.push(corners[at]!)
      else if (height * next < 0) ends.push(corners[at]!.clone().lerp(corners[(at + 1) % 3]!, height / (height - next)))
    })
    return ends.length === 2 ? (ends as Segment) : undefined
  }

  /** The part of a segment that is on one side of all the planes, or on them. */
  private within(segment: Segment | undefined, planes: readonly Plane[], sign: 1 | -1): Segment | undefined {
    if (!segment) return undefined
    let [from, to] = segment
    for (const plane of planes) {
      const [start, end] = [sign * this.heightOver(plane, from), sign * this.heightOver(plane, to)]
      if (start >= 0 && end >= 0) continue
      if (start <= 0 && end <= 0) return undefined
      const crossing = from.clone().lerp(to, start / (start - end))
      if (start < 0) from = crossing
      else to = crossing
    }
    return [from, to]
  }

  /** Planes that cut together may take the middle out of a segment, and leave two. */
  private keptOf(segment: Segment): Segment[] {
    const { planes, together } = this.clipping
    const kept = this.within(segment, planes, 1)
    if (!kept) return []
    const isOn = (plane: Plane): boolean => kept.every((end) => this.heightOver(plane, end) === 0)
    const lost = together.length > 0 && !together.some(isOn) && this.within(kept, together, -1)
    if (!lost) return [kept]
    const parts: Segment[] = [
      [kept[0], lost[0]],
      [lost[1], kept[1]],
    ]
    return parts.filter(([from, to]) => from !== to)
  }
}
