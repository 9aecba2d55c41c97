import type { Rect } from '../../rect.ts'

/** Corners on the screen as x, y, x, y and so on: one for a point, two for a segment, more for a convex polygon. */
export type Outline = number[]

type Point = readonly [number, number]

function clipped(points: readonly Point[], distanceOf: (point: Point) => number): Point[] {
  return points.flatMap((from, at): Point[] => {
    const to = points[(at + 1) % points.length]!
    const [here, there] = [distanceOf(from), distanceOf(to)]
    const share = here / (here - there)
    const crossing: Point[] =
      here * there < 0 ? [[from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]] : []
    return here >= 0 ? [from, ...crossing] : crossing
  })
}

/** The part of a marquee or a lasso that is in one pass, exactly: in device pixels, but not rounded to them. */
export class ScreenRegion {
  left: number = Infinity
  bottom: number = Infinity
  right: number = -Infinity
  top: number = -Infinity
  /** It is all of its bounds. */
  readonly isRect: boolean
  private readonly points: readonly Point[]
  /** For each row of pixels, the edges that are in it, as the x and y of their two ends. */
  private readonly rows: number[][]

  constructor(polygon: readonly Point[], { x, y, width, height }: Rect) {
    const sides: ((point: Point) => number)[] = [
      ([at]) => at - x,
      ([at]) => x + width - at,
      ([, at]) => at - y,
      ([, at]) => y + height - at,
    ]
    const points = sides.reduce(clipped, polygon)
    this.points = points
    for (const [across, up] of points) {
      this.left = Math.min(this.left, across)
      this.right = Math.max(this.right, across)
      this.bottom = Math.min(this.bottom, up)
      this.top = Math.max(this.top, up)
    }
    this.isRect =
      points.length === 4 &&
      points.every(([across, up], at) => (across === points[(at + 1) % 4]![0]) !== (up === points[(at + 1) % 4]![1]))
    this.rows = Array.from({ length: Math.max(0, this.rowOf(this.top) + 1) }, () => [])
    points.forEach((from, at) => {
      const to = points[(at + 1) % points.length]!
      const last = this.rowOf(Math.max(from[1], to[1]))
      for (let row = this.rowOf(Math.min(from[1], to[1])); row <= last; row++) this.rows[row]!.push(...from, ...to)
    })
  }

  /** By the even-odd rule. */
  contains(x: number, y: number): boolean {
    if (!(x >= this.left && x <= this.right && y >= this.bottom && y <= this.top)) return false
    if (this.isRect) return true
    const edges = this.rows[this.rowOf(y)]!
    let isInside = false
    for (let at = 0; at < edges.length; at += 4) {
      const x0 = edges[at]!
      const y0 = edges[at + 1]!
      const y1 = edges[at + 3]!
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (edges[at + 2]! - x0)) isInside = !isInside
    }
    return isInside
  }

  touches(outline: Outline): boolean {
    let beyond = 15
    for (let at = 0; at < outline.length; at += 2) {
      const x = outline[at]!
      const y = outline[at + 1]!
      if (this.contains(x, y)) return true
      beyond &= +(x < this.left) | (+(x > this.right) << 1) | (+(y < this.bottom) << 2) | (+(y > this.top) << 3)
    }
    return beyond === 0 && (this.isCrossedBy(outline) || this.isWithin(outline))
  }

  /** Whether a point's centre is inside, or that of any pixel which its square covers. */
  touchesPoint(x: number, y: number, width: number): boolean {
    if (this.contains(x, y)) return true
    const half = Math.max(1, width) / 2
    const left = Math.ceil(x - half - 0.5) + 0.5
    const right = Math.floor(x + half - 0.5) + 0.5
    const bottom = Math.ceil(y - half - 0.5) + 0.5
    const top = Math.floor(y + half - 0.5) + 0.5
    if (!(left <= this.right && right >= this.left && bottom <= this.top && top >= this.bottom)) return false
    if (this.isRect || this.contains(left, bottom)) return true
    const last = Math.min(this.rows.length - 1, this.rowOf(top))
    for (let row = Math.max(0, this.rowOf(bottom)); row <= last; row++) {
      const edges = this.rows[row]!
      for (let at = 0; at < edges.length; at += 4) {
        const x0 = edges[at]! - (left + right) / 2
        const x1 = edges[at + 2]! - (left + right) / 2
        const across = (right - left) / 2
        if (Math.min(x0, x1) > across || Math.max(x0, x1) < -across) continue
        const y0 = edges[at + 1]! - (bottom + top) / 2
        const y1 = edges[at + 3]! - (bottom + top) / 2
        const up = (top - bottom) / 2
        const isAside = Math.abs(x0 * y1 - y0 * x1) > up * Math.abs(x1 - x0) + across * Math.abs(y1 - y0)
        if (!isAside && Math.min(y0, y1) <= up && Math.max(y0, y1) >= -up) return true
      }
    }
    return false
  }

  encloses(outline: Outline): boolean {
    for (let at = 0; at < outline.length; at += 2) if (!this.contains(outline[at]!, outline[at + 1]!)) return false
    return this.isRect || !this.isCrossedBy(outline)
  }

  private rowOf(y: number): number {
    return Math.floor(y - this.bottom) || 0
  }

  private isCrossedBy(outline: Outline): boolean {
    for (let at = 0; at < outline.length && outline.length > 2; at += 2) {
      const [x, y] = [outline[at]!, outline[at + 1]!]
      const across = outline[(at + 2) % outline.length]! - x
      const up = outline[(at + 3) % outline.length]! - y
      const last = Math.min(this.rows.length - 1, this.rowOf(Math.max(y, y + up)))
      for (let row = Math.max(0, this.rowOf(Math.min(y, y + up))); row <= last; row++) {
        const edges = this.rows[row]!
        for (let edge = 0; edge < edges.length; edge += 4) {
          const x0 = edges[edge]! - x
          const y0 = edges[edge + 1]! - y
          const x1 = edges[edge + 2]! - x
          const y1 = edges[edge + 3]! - y
          if ((across * y0 - up * x0) * (across * y1 - up * x1) >= 0) continue
          if ((x0 * y1 - y0 * x1) * ((x0 - across) * (y1 - up) - (y0 - up) * (x1 - across)) < 0) return true
        }
      }
    }
    return false
  }

  /** With no edges that cross, one of its corners tells whether a polygon holds all of it. */
  private isWithin(outline: Outline): boolean {
    if (outline.length < 6 || !this.points[0]) return false
    const [x, y] = this.points[0]
    let sides = 0
    for (let at = 0; at < outline.length; at += 2) {
      const next = (at + 2) % outline.length
      const side = (outline[at]! - x) * (outline[next + 1]! - y) - (outline[at + 1]! - y) * (outline[next]! - x)
      sides |= side > 0 ? 1 : side < 0 ? 2 : 0
    }
    return sides === 1 || sides === 2
  }
}
