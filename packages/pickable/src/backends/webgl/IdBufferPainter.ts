import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import type { IdBufferPainter, IdBufferStyle, PaintTarget } from '../../core/backend/Compositor.ts'
import type { IdRequest } from '../../core/backend/IdBuffer.ts'
import { OCCLUDER } from '../../core/pickIds.ts'
import type { ViewFrame } from '../../core/ViewFrame.ts'
import { pairTexture } from '../shared/IdTables.ts'
import type { IdPass } from './idPass/IdPass.ts'
import { IdTarget } from './idPass/IdTarget.ts'
import { originOf, OVER, pixelMaterial, Quad, screenOf, withUniforms } from './Quad.ts'
import { keepingRendererState } from './rendererState.ts'

const CHANNELS = ['id', 'depth', 'normal']

// Steps of the golden angle keep neighbouring numbers far apart in hue.
const DISPLAY = /* glsl */ `
uniform highp usampler2D texels;
uniform highp usampler2D seeds;
uniform ivec2 shift;
uniform int channel;
uniform vec2 depthRange;
uniform float opacity;

vec3 colorOf(uvec4 texel) {
  if (texel.x == 0u) return vec3(0.0);
  if (channel == 1) return vec3(mix(1.0, 0.1, clamp((-uintBitsToFloat(texel.z) - depthRange.x) / (depthRange.y - depthRange.x), 0.0, 1.0)));
  if (channel == 2) {
    vec2 across = unpackSnorm2x16(texel.w);
    return normalize(vec3(across, 1.0 - abs(across.x) - abs(across.y))) * 0.5 + 0.5;
  }
  if (texel.x == ${OCCLUDER}u) return vec3(0.2);
  uint width = uint(textureSize(seeds, 0).x);
  uint id = texelFetch(seeds, ivec2(texel.x % width, texel.x / width), 0).r;
  uint mixed = id * 2654435769u + texel.y * 1779033703u;
  vec3 hue = clamp(abs(mod(float(mixed >> 8) / 16777216.0 * 6.0 + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0);
  return mix(vec3(1.0), hue, 0.75) * (1.0 - 0.15 * float((id + texel.y) % 3u));
}

void main() {
  gl_FragColor = vec4(colorOf(texelFetch(texels, ivec2(gl_FragCoord.xy) + shift, 0)), 1.0) * opacity;
}
`

export class WebGLIdBufferPainter implements IdBufferPainter {
  private readonly renderer: WebGLRenderer
  private readonly pass: IdPass
  private readonly material = pixelMaterial(DISPLAY, {}, OVER)
  private readonly ids = new IdTarget()
  private readonly quad = new Quad()

  constructor(renderer: WebGLRenderer, pass: IdPass) {
    this.renderer = renderer
    this.pass = pass
  }

  paint(request: IdRequest, style: IdBufferStyle, frame: ViewFrame, target: PaintTarget): void {
    const { ids, renderer } = this
    const seeds = pairTexture(
      [Uint32Array.from([0, ...style.colorSeeds].flatMap((seed) => [seed, 0]))],
      renderer.capabilities.maxTextureSize,
    )
    const [x, y] = originOf(target, frame)
    const placed = { ...frame.visible, x: frame.visible.x - x, y: frame.visible.y - y }
    try {
      keepingRendererState(renderer, () => {
        this.pass.draw(ids, request, 'pick')
        withUniforms(this.material, {
          texels: ids.target.texture,
          seeds,
          shift: [x - ids.originX, y - ids.originY],
          channel: CHANNELS.indexOf(style.show),
          depthRange: style.depthRange,
          opacity: style.opacity,
        })
        this.quad.draw(renderer, this.material, (target as WebGLRenderTarget | null) ?? screenOf(frame), {
          viewport: placed,
          scissor: placed,
        })
      })
    } finally {
      seeds.dispose()
    }
  }

  dispose(): void {
    for (const owned of [this.ids, this.material, this.quad]) owned.dispose()
  }
}
