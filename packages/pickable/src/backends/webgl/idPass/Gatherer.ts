import { GLSL3, RGBAIntegerFormat, UnsignedIntType } from 'three'
import type { WebGLRenderer } from 'three'
import type { IdRequest } from '../../../core/backend/IdBuffer.ts'
import type { Rect } from '../../../core/rect.ts'
import { GATHER_KEPT_FOR, gatherTableOf } from '../../shared/gather.ts'
import { pixelMaterial, Quad, withUniforms } from '../Quad.ts'
import { WindowTarget } from '../WindowTarget.ts'
import type { IdPass } from './IdPass.ts'
import { IdTarget } from './IdTarget.ts'

const GATHER = /* glsl */ `
uniform highp usampler2D texels;
uniform highp usampler2D pixels;
uniform ivec2 origin;
layout(location = 0) out highp uvec4 texel;

void main() {
  ivec2 pixel = ivec2(texelFetch(pixels, ivec2(gl_FragCoord.xy), 0).xy) - origin;
  texel = texelFetch(texels, max(pixel, 0), 0);
}
`

/** Draws an ID pass and packs a few scattered pixels of it side by side, so that only those are read back. */
export class Gatherer {
  private readonly ids = new IdTarget()
  private readonly gathered = new WindowTarget(() => ({
    format: RGBAIntegerFormat,
    type: UnsignedIntType,
    depthBuffer: false,
  }))
  private readonly material = pixelMaterial(GATHER, {}, { glslVersion: GLSL3 })
  private readonly quad = new Quad()
  private timer: ReturnType<typeof setTimeout> | undefined

  /** Leaves the packed texels bound, and returns where they are. Call it inside `keepingRendererState`. */
  draw(renderer: WebGLRenderer, pass: IdPass, request: IdRequest, pixels: Uint32Array): Rect {
    const { ids, gathered, material } = this
    clearTimeout(this.timer)
    this.timer = setTimeout(() => ids.dispose(), GATHER_KEPT_FOR)
    pass.draw(ids, request, 'pick')
    const { table, window } = gatherTableOf(pixels)
    try {
      gathered.bind(renderer, window)
      withUniforms(material, { texels: ids.target.texture, pixels: table, origin: [ids.originX, ids.originY] })
      this.quad.draw(renderer, material, gathered.target)
      return window
    } finally {
      table.dispose()
    }
  }

  dispose(): void {
    clearTimeout(this.timer)
    for (const owned of [this.ids, this.gathered, this.material, this.quad]) owned.dispose()
  }
}
