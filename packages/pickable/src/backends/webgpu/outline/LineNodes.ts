import { Vector3 } from 'three'
import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { WindowInput } from '../WindowInput.ts'
import { ACTIVE, hasFlag, HIDDEN, isClear, isSet, offsetOf } from './marks.ts'

const { Discard, float, Fn, If, ivec2, Loop, mix, uint, uniform, uvec4, vec2, vec4 } = TSL

/** The second and third passes of an outline: an exact distance transform, along the rows and then down the columns. */
export class LineNodes {
  readonly edges: WindowInput = new WindowInput('bytes')
  readonly rows: WindowInput = new WindowInput('bytes')
  readonly span = uniform(0, 'int')
  readonly seamSpan = uniform(0, 'int')
  readonly width = uniform(0)
  readonly color = uniform(new Vector3())
  readonly activeColor = uniform(new Vector3())
  readonly opacity = uniform(0)
  readonly hiddenOpacity = uniform(0)
  readonly fill = uniform(0)
  readonly multisampled = uniform(0)

  /** The nearest silhouette mark in the row and its distance (xy), and the same for seams (zw). */
  nearestInRow(at: Node<'ivec2'>): Node<'vec4'> {
    return Fn(() => {
      const pixel = at.toVar()
      const own = this.edges.at(pixel).toVar()
      const nearest = uvec4(own.x, 0, own.y, 0).toVar()
      // Seen from outside, a pixel that is inside always has a nearer edge in its own column.
      const last = isClear(own.z).select(this.span, this.seamSpan).toVar()
      Loop({ start: 1, end: last, condition: '<=', type: 'int' }, ({ i }) => {
        const left = this.edges.at(pixel.sub(ivec2(i, 0))).toVar()
        const right = this.edges.at(pixel.add(ivec2(i, 0))).toVar()
        const found = uvec4(vec4(left).max(vec4(right))).toVar()
        If(
          isClear(nearest.x).and(isSet(found.x)),
          () => void nearest.assign(uvec4(found.x, uint(i), nearest.z, nearest.w)),
        )
        If(
          isClear(nearest.z).and(isSet(found.y)),
          () => void nearest.assign(uvec4(nearest.x, nearest.y, found.y, uint(i))),
        )
      })
      return vec4(nearest).div(255)
    })()
  }

  /** The line's colour, premultiplied. */
  line(at: Node<'ivec2'>): Node<'vec4'> {
    return Fn(() => {
      const pixel = at.toVar()
      const own = this.edges.at(pixel).toVar()
      const isInside = isSet(own.z).toVar()
      const span = isInside.select(this.seamSpan, this.span).toVar()
      const least = float(1e4).toVar()
      const mark = uint(0).toVar()
      Loop({ start: span.negate(), end: span, condition: '<=', type: 'int' }, ({ i }) => {
        const row = this.rows.at(pixel.add(ivec2(0, i))).toVar()
        const found = isInside.select(row.zw, row.xy).toVar()
        const towardsEdge = offsetOf(found.x).mul(isInside.toFloat().mul(2).sub(1))
        const distance = vec2(float(found.y), float(i)).length().add(towardsEdge).toVar()
        If(isSet(found.x).and(distance.lessThan(least)), () => {
          least.assign(distance)
          mark.assign(found.x)
        })
      })

      const reach = isInside.select(this.width.mul(0.5).max(1), this.width)
      const line = this.paint(mark, reach.add(0.5).sub(least)).toVar()
      // Where the canvas is antialiased, the background shows through the object's edge pixels.
      const fringe = offsetOf(own.x).mul(2).oneMinus().mul(this.multisampled).mul(isSet(own.x).toFloat())
      line.addAssign(this.paint(own.x, fringe).mul(line.a.oneMinus()))
      line.mulAssign(this.opacity)
      line.addAssign(this.paint(own.z, this.fill.mul(isInside.toFloat())).mul(line.a.oneMinus()))
      Discard(line.a.lessThanEqual(0))
      return line
    })()
  }

  dispose(): void {
    this.edges.dispose()
    this.rows.dispose()
  }

  private paint(mark: Node<'uint'>, coverage: Node<'float'>): Node<'vec4'> {
    const alpha = coverage.clamp().mul(mix(1, this.hiddenOpacity, hasFlag(mark, HIDDEN).toFloat()))
    return vec4(hasFlag(mark, ACTIVE).select(this.activeColor, this.color), 1).mul(alpha)
  }
}
