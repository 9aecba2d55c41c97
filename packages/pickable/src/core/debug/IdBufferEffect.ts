import { Vector3 } from 'three'
import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import { blit } from '../effects/blit.ts'
import type { OverlayEffect, Shot } from '../effects/Effect.ts'
import type { EffectChain } from '../effects/EffectChain.ts'
import { OVER, pixelMaterial, withUniforms } from '../effects/Quad.ts'
import { OCCLUDER, TABLE_WIDTH } from '../gl/idShaders.ts'
import { LabelTable } from '../gl/LabelTable.ts'
import { keepingRendererState } from '../gl/rendererState.ts'
import type { WindowTarget } from '../gl/WindowTarget.ts'
import type { ViewPicker } from '../picking/ViewPicker.ts'

export interface IdBufferOptions {
  /** `'id'` is a colour for each Pickable and each index, and grey for what only occludes. @default 'id' */
  show?: 'id' | 'depth' | 'normal'
  /** Below 1, the frame shows through. @default 1 */
  opacity?: number
  /** The distances shown as white and as black. By default they lie round the camera's distance from the origin. */
  depthRange?: readonly [near: number, far: number]
}

const CHANNELS = ['id', 'depth', 'normal']

const DISPLAY = /* glsl */ `
uniform highp usampler2D texels;
uniform highp usampler2D numericIds;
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
  uint id = texelFetch(numericIds, ivec2(texel.x % ${TABLE_WIDTH}u, texel.x / ${TABLE_WIDTH}u), 0).r;
  // Steps of the golden angle keep neighbouring numbers far apart in hue.
  uint mixed = id * 2654435769u + texel.y * 1779033703u;
  vec3 hue = clamp(abs(mod(float(mixed >> 8) / 16777216.0 * 6.0 + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0);
  return mix(vec3(1.0), hue, 0.75) * (1.0 - 0.15 * float((id + texel.y) % 3u));
}

void main() {
  gl_FragColor = vec4(colorOf(texelFetch(texels, ivec2(gl_FragCoord.xy) + shift, 0)), 1.0) * opacity;
}
`

/** Shows the whole ID pass in place of the frame. */
export class IdBufferEffect implements OverlayEffect {
  readonly name: string = 'IdBufferView'
  options: IdBufferOptions = {}
  private readonly chain: EffectChain
  private readonly picker: () => ViewPicker | undefined
  private readonly material = pixelMaterial(DISPLAY, {}, OVER)
  private target: WindowTarget | undefined
  private shot: Shot | null = null

  constructor(chain: EffectChain, picker: () => ViewPicker | undefined) {
    this.chain = chain
    this.picker = picker
  }

  initialize(renderer: WebGLRenderer): void {
    renderer.domElement.addEventListener('webglcontextlost', this.free)
  }

  prepare(shot: Shot): boolean {
    if (!this.picker()) throw new Error('<IdBufferView> shows the pass of a <PickingLayer>: add one to the same view.')
    this.shot = shot
    return shot.layer.scene === this.chain.view.layers().at(-1)?.scene
  }

  apply(renderer: WebGLRenderer, source: WebGLRenderTarget, destination: WebGLRenderTarget): void {
    blit(renderer, source, destination)
    this.drawOver(renderer, destination)
  }

  drawOver(renderer: WebGLRenderer, destination: WebGLRenderTarget | null): void {
    const picker = this.picker()!
    const { frame, layer } = this.shot!
    const { viewport, visible } = frame
    const survey = picker.survey(frame, visible)
    const numericIds = new LabelTable(survey.slotCount + 1)
    for (let label = 1; label < numericIds.size; label++) {
      numericIds.labels[label] = survey.slotOf(label)!.path.at(-1)!.numericId
    }
    const target = (this.target ??= picker.pass.createTarget())
    const distance = layer.camera.getWorldPosition(new Vector3()).length() || 1
    const { show = 'id', opacity = 1, depthRange = [distance * 0.4, distance * 1.8] } = this.options
    const [x, y] = destination ? [viewport.x, viewport.y] : [0, 0]
    const placed = { ...visible, x: visible.x - x, y: visible.y - y }
    try {
      keepingRendererState(renderer, () => {
        survey.draw(target)
        withUniforms(this.material, {
          texels: target.target.texture,
          numericIds: numericIds.texture,
          shift: [x - target.originX, y - target.originY],
          channel: CHANNELS.indexOf(show),
          depthRange,
          opacity,
        })
        this.chain.quad.draw(renderer, this.material, destination, { viewport: placed, scissor: placed })
      })
    } finally {
      numericIds.dispose()
    }
  }

  dispose(): void {
    this.chain.view.renderer.domElement.removeEventListener('webglcontextlost', this.free)
    this.free()
  }

  private readonly free = (): void => {
    this.target?.dispose()
    this.material.dispose()
  }
}
