import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import type { VertexSlots } from '../../../core/backend/RenderList.ts'
import type { Rect } from '../../../core/rect.ts'
import { floatBits } from '../bits.ts'

const { float, uint, uniform, uvec4, varyingProperty, vec2, vec4, vertexIndex } = TSL

const wholeNumber = (): ReturnType<typeof uniform<'uint'>> => uniform(0, 'uint')

/** Sends each vertex, as a point, to a pixel of its own, which gets the place where the material put it. */
export class CaptureNodes {
  readonly texel = varyingProperty('uvec4', 'r3p_vVertex')
  private readonly slots = {
    copies: wholeNumber(),
    copyStride: wholeNumber(),
    perCopy: wholeNumber(),
    offset: wholeNumber(),
    first: wholeNumber(),
    count: wholeNumber(),
  }
  private readonly width = wholeNumber()
  private readonly height = wholeNumber()

  set(slots: VertexSlots, { width, height }: Rect): void {
    for (const [name, node] of Object.entries(this.slots)) node.value = slots[name as keyof VertexSlots]
    this.width.value = width
    this.height.value = height
  }

  /** The clip position of the vertex's pixel. See `VertexSlots`. */
  vertex(inEye: Node<'vec4'>, id: Node<'uint'>, copy: Node<'uint'>, isBatch: boolean): Node<'vec4'> {
    const { copies, copyStride, perCopy, offset, first, count } = this.slots
    const { width, height } = this
    const at = inEye.xyz.div(inEye.w).toVar()
    this.texel.assign(uvec4(floatBits(at.x), floatBits(at.y), floatBits(at.z), floatBits(float(1))))
    const inAll = id.sub(uint(1)).add(copy.mul(copyStride)).add(vertexIndex.mod(perCopy)).toVar()
    const slot = inAll.sub(offset).toVar()
    const centre = vec2(slot.mod(width).toFloat(), slot.div(width).toFloat())
      .add(0.5)
      .div(vec2(width.toFloat(), height.toFloat()))
    let isWanted = id.notEqual(uint(0)).and(copy.lessThan(copies)).and(inAll.greaterThanEqual(offset))
    if (!isBatch)
      isWanted = isWanted.and(vertexIndex.greaterThanEqual(first)).and(vertexIndex.lessThan(first.add(count)))
    return isWanted.select(vec4(centre.mul(2).sub(1), 0.5, 1), vec4(2, 2, 2, 1))
  }
}
