import {
  AddEquation,
  CustomBlending,
  FloatType,
  HalfFloatType,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RedFormat,
  UnsignedByteType,
} from 'three'
import type { Material, Texture, WebGLRenderer, WebGLRenderTarget } from 'three'
import type { Drawable } from '../../../core/drawables.ts'
import { NO_ID } from '../../../core/pickIds.ts'
import type { Rect } from '../../../core/rect.ts'
import { canStack } from '../../shared/coverage.ts'
import { WindowTarget } from '../WindowTarget.ts'
import type { Draw } from './drawOrder.ts'

// A stack is the blended fragments at one pixel that are each too faint to count, in front of the last that does count.
// An integer target cannot blend, so a list that may have stacks is first drawn into this one, by the same programs.

/** Lays a fragment over the stack. A fragment that counts alone has an alpha of 1, and so starts it anew. */
export const OVER_STACK: Readonly<Partial<Material>> = {
  blending: CustomBlending,
  blendEquation: AddEquation,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
  blendEquationAlpha: null,
  blendSrcAlpha: null,
  blendDstAlpha: null,
}

function isOneQuad({ geometry, isMesh, isSprite, isInstancedMesh, isBatchedMesh }: Drawable): boolean {
  const hasCopies = isInstancedMesh || isBatchedMesh || 'isInstancedBufferGeometry' in geometry
  const count = (geometry.index ?? geometry.attributes.position)?.count ?? Infinity
  return Boolean(isMesh || isSprite) && !hasCopies && count <= 6
}

/** The draws up to the last that can add to a stack. None when no two such fragments can fall on one pixel. */
export function drawsForStacks(draws: readonly Draw[]): Draw[] {
  const layers = draws.filter(({ listed, material }) => listed.ids !== NO_ID && !listed.slots && canStack(material))
  if (layers.length === 0 || (layers.length === 1 && isOneQuad(layers[0]!.listed.object))) return []
  return draws.slice(0, draws.indexOf(layers.at(-1)!) + 1)
}

/**
 * Holds how much of each pixel its stack covers, that share of the stack's mean distance, and the remaining share of
 * the distance of the last fragment that counted.
 */
export class StackTarget extends WindowTarget {
  /** The share by which the mean distance may be off. */
  readonly slack: number

  /** `null` on a GPU that cannot draw floats. */
  static for({ extensions }: WebGLRenderer): StackTarget | null {
    const drawsFloats = extensions.has('EXT_color_buffer_float')
    if (!drawsFloats && !extensions.has('EXT_color_buffer_half_float')) return null
    return new StackTarget(drawsFloats && extensions.has('EXT_float_blend'))
  }

  private constructor(blendsFloats: boolean) {
    super(() => ({ count: 2, type: blendsFloats ? FloatType : HalfFloatType, stencilBuffer: true }))
    this.slack = blendsFloats ? 1e-4 : 0.03
  }

  get sums(): Texture {
    return this.target.textures[1]!
  }

  /** Binds it, and clears it. */
  begin(renderer: WebGLRenderer, window: Rect): void {
    const gl = renderer.getContext() as WebGL2RenderingContext
    this.bind(renderer, window)
    gl.drawBuffers([gl.NONE, gl.COLOR_ATTACHMENT1])
    renderer.state.buffers.color.setMask(true)
    renderer.state.buffers.depth.setMask(true)
    gl.clearBufferfv(gl.COLOR, 1, [0, 0, 0, 0])
    renderer.clear(false, true, true)
  }

  protected override allocate(width: number, height: number): WebGLRenderTarget {
    const target = super.allocate(width, height)
    // The programs write the sums as their second output, so the first attachment only takes up its place.
    Object.assign(target.textures[0]!, { format: RedFormat, type: UnsignedByteType })
    return target
  }
}
