import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { PER_ITEM } from '../../../core/backend/Compositor.ts'
import { floatOfBits } from '../bits.ts'
import { WindowInput } from '../WindowInput.ts'
import { ACTIVE, hasFlag, HIDDEN, isClear, isSet, PRESENT } from './marks.ts'

const { bool, Break, float, Fn, If, ivec2, Loop, mix, uint, uniform, uvec2, uvec4, vec2, vec4 } = TSL

type Pixel = Node<'ivec2'>
/** Tells one outlined thing from another. */
type Key = Node<'uvec2'>

const LONGEST_STEP = 12
const NEIGHBOURS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y] as const)).filter(([x, y]) => x || y)

const keyOf = (texel: Node<'uvec4'>): Key => uvec2(texel.x, texel.y.mul(hasFlag(texel.x, PER_ITEM).toUint()))
const isSame = (a: Key, b: Key): Node<'bool'> => a.x.equal(b.x).and(a.y.equal(b.y))

/** The first pass of an outline. It marks each pixel as a silhouette edge (x), a seam between two things (y), and inside (z). */
export class EdgeNodes {
  readonly mask: WindowInput = new WindowInput('ids')
  /** An ID pass of all that writes depth. */
  readonly scene: WindowInput = new WindowInput('ids')
  readonly dropsHidden = uniform(0, 'int')
  readonly activeId = uniform(0, 'uint')
  readonly activeIndex = uniform(-1, 'int')

  marks(at: Pixel): Node<'vec4'> {
    return Fn(() => {
      const pixel = at.toVar()
      const texel = this.mask.nearest(pixel).toVar()
      const marks = uvec4(0).toVar()
      If(isSet(texel.x), () => {
        const key = keyOf(texel).toVar()
        // A Sobel over "is this the same thing", not over the ids, so every seam is as strong as any other.
        const gradient = vec2(0).toVar()
        const onSilhouette = bool(false).toVar()
        const onSeam = bool(false).toVar()
        for (const [x, y] of NEIGHBOURS) {
          const neighbour = keyOf(this.mask.nearest(pixel.add(ivec2(x, y))).toVar()).toVar()
          const beside = x === 0 || y === 0
          const same = If(isSame(neighbour, key), () => {
            gradient.addAssign(vec2(x, y).mul(beside ? 2 : 1))
          })
          if (beside)
            same.ElseIf(isClear(neighbour.x), () => void onSilhouette.assign(true)).Else(() => void onSeam.assign(true))
        }

        const mark = uint(PRESENT).toVar()
        const isHidden = this.isHidden(pixel, texel).toVar()
        If(isHidden, () => {
          mark.addAssign(uint(HIDDEN))
        })
        const hasActiveIndex = this.activeIndex.lessThan(0).or(texel.y.equal(uint(this.activeIndex)))
        If(texel.x.equal(this.activeId).and(hasActiveIndex), () => {
          mark.addAssign(uint(ACTIVE))
        })
        marks.z.assign(mark)
        If(onSilhouette.or(onSeam).and(isHidden.and(this.dropsHidden.equal(1)).not()), () => {
          mark.addAssign(uint(this.edgeOffset(pixel, key, gradient).mul(30).add(0.5)))
          marks.x.assign(mark.mul(onSilhouette.toUint()))
          marks.y.assign(mark.mul(onSeam.toUint()))
        })
      })
      return vec4(marks).div(255)
    })()
  }

  dispose(): void {
    this.mask.dispose()
    this.scene.dispose()
  }

  private isAt(pixel: Pixel, key: Key): Node<'bool'> {
    return isSame(keyOf(this.mask.nearest(pixel).toVar()).toVar(), key)
  }

  /** The scene must be nearer by a part of the surface's slope, or a floor would hide the foot of what stands on it. */
  private isHidden(pixel: Pixel, texel: Node<'uvec4'>): Node<'bool'> {
    const front = this.scene.at(pixel).toVar()
    const own = floatOfBits(texel.z).toVar()
    const margin = floatOfBits(texel.w).mul(0.15).add(own.abs().mul(1e-5))
    return isSet(front.x).and(floatOfBits(front.z).greaterThan(own.add(margin)))
  }

  /** Follows an edge to its next step. Gives the distance, and the edge's height over the pixels' centres there. */
  private nextStep(pixel: Pixel, key: Key, along: Pixel, outward: Pixel): Node<'vec2'> {
    const step = vec2(LONGEST_STEP, 0.5).toVar()
    Loop({ start: 1, end: LONGEST_STEP + 1, type: 'int' }, ({ i }) => {
      const next = pixel.add(along.mul(ivec2(i, i))).toVar()
      const distance = float(i).sub(0.5).toVar()
      If(this.isAt(next, key).not(), () => {
        step.assign(vec2(distance, this.isAt(next.sub(outward), key).toFloat().oneMinus().mul(0.5)))
        Break()
      })
      If(this.isAt(next.add(outward), key), () => {
        step.assign(
          vec2(
            distance,
            this.isAt(next.add(outward.mul(2)), key)
              .toFloat()
              .mul(0.5)
              .oneMinus(),
          ),
        )
        Break()
      })
    })
    return step
  }

  /** The mask has one sample a pixel. The line through the steps on either side restores the edge between them. */
  private edgeOffset(pixel: Pixel, key: Key, gradient: Node<'vec2'>): Node<'float'> {
    const isUpright = gradient.x.abs().greaterThan(gradient.y.abs()).toFloat()
    const outward = ivec2(gradient.sign().negate().mul(vec2(isUpright, isUpright.oneMinus()))).toVar()
    const offset = float(0.5).toVar()
    If(this.isAt(pixel.add(outward), key).not(), () => {
      const ahead = this.nextStep(pixel, key, outward.yx, outward)
      const behind = this.nextStep(pixel, key, outward.yx.negate(), outward)
      const length = ahead.x.add(behind.x).toVar()
      const slope = ahead.y.sub(behind.y).div(length).toVar()
      offset.assign(behind.y.add(slope.mul(behind.x)).mul(slope.mul(slope).add(1).inverseSqrt()))
      // Steps that go the same way make a cap or a dent, which is deepest in its middle.
      If(ahead.y.equal(behind.y), () => void offset.assign(mix(ahead.y, 0.5, ahead.x.min(behind.x).mul(2).div(length))))
    })
    return offset
  }
}
