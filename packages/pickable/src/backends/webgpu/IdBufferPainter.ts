import { Vector2 } from 'three'
import { TSL } from 'three/webgpu'
import type { NodeMaterial, WebGPURenderer } from 'three/webgpu'
import type { IdBufferPainter, IdBufferStyle, PaintTarget } from '../../core/backend/Compositor.ts'
import type { IdRequest } from '../../core/backend/IdBuffer.ts'
import { OCCLUDER } from '../../core/pickIds.ts'
import type { ViewFrame } from '../../core/ViewFrame.ts'
import { pairTexture } from '../shared/IdTables.ts'
import { floatOfBits, unpackPair } from './bits.ts'
import type { IdPass } from './idPass/IdPass.ts'
import { IdTarget } from './idPass/IdTarget.ts'
import { MOST_TEXELS, PairTable } from './idPass/PairTable.ts'
import { Quad } from './Quad.ts'
import { withPlainRenderer } from './rendererState.ts'
import { flipRect, originOf } from './topLeft.ts'
import { WindowInput } from './WindowInput.ts'

const { float, Fn, If, ivec2, mix, screenCoordinate, uint, uniform, vec3, vec4 } = TSL

const CHANNELS = ['id', 'depth', 'normal']

export class NodeIdBufferPainter implements IdBufferPainter {
  private readonly renderer: WebGPURenderer
  private readonly pass: IdPass
  private readonly ids = new IdTarget()
  private readonly quad = new Quad()
  private readonly texels = new WindowInput('ids')
  private readonly seeds = new PairTable()
  private readonly origin = uniform(new Vector2())
  private readonly channel = uniform(0, 'int')
  private readonly depthRange = uniform(new Vector2())
  private readonly opacity = uniform(1)
  private readonly material = this.createMaterial()

  constructor(renderer: WebGPURenderer, pass: IdPass) {
    this.renderer = renderer
    this.pass = pass
  }

  paint(request: IdRequest, style: IdBufferStyle, frame: ViewFrame, target: PaintTarget): void {
    const { renderer, ids } = this
    const seeds = pairTexture([Uint32Array.from([0, ...style.colorSeeds].flatMap((seed) => [seed, 0]))], MOST_TEXELS)
    const [x, y] = originOf(target, frame)
    const visible = flipRect(frame.visible, frame.buffer.height)
    try {
      withPlainRenderer(renderer, () => {
        this.pass.draw(ids, request, 'pick')
        this.texels.read(ids)
        this.seeds.read(seeds)
        this.origin.value.set(x, y)
        this.channel.value = CHANNELS.indexOf(style.show)
        this.depthRange.value.fromArray(style.depthRange)
        this.opacity.value = style.opacity
        this.quad.draw(renderer, this.material, target, { ...visible, x: visible.x - x, y: visible.y - y })
      })
    } finally {
      seeds.dispose()
    }
  }

  dispose(): void {
    for (const owned of [this.ids, this.quad, this.texels, this.seeds]) owned.dispose()
  }

  private createMaterial(): NodeMaterial {
    const { depthRange, channel } = this
    const shown = Fn(() => {
      const texel = this.texels.nearest(ivec2(screenCoordinate.add(this.origin))).toVar()
      const color = vec3(0).toVar()
      If(texel.x.notEqual(uint(0)), () => {
        If(channel.equal(1), () => {
          const far = floatOfBits(texel.z).negate().sub(depthRange.x).div(depthRange.y.sub(depthRange.x))
          color.assign(vec3(mix(1, 0.1, far.clamp())))
        })
          .ElseIf(channel.equal(2), () => {
            const across = unpackPair(texel.w)
            color.assign(vec3(across, across.x.abs().add(across.y.abs()).oneMinus()).normalize().mul(0.5).add(0.5))
          })
          .ElseIf(texel.x.equal(uint(OCCLUDER)), () => void color.assign(vec3(0.2)))
          .Else(() => {
            const seed = this.seeds.at(texel.x.toInt()).x.toVar()
            // Steps of the golden angle keep neighbouring numbers far apart in hue.
            const mixed = seed.mul(uint(2654435769)).add(texel.y.mul(uint(1779033703)))
            const turn = float(mixed.shiftRight(uint(8))).div(2 ** 24)
            const hue = vec3(0, 4, 2).add(turn.mul(6)).mod(6).sub(3).abs().sub(1).clamp()
            const shade = float(seed.add(texel.y).mod(uint(3))).mul(0.15)
            color.assign(mix(vec3(1), hue, 0.75).mul(shade.oneMinus()))
          })
      })
      return vec4(color, 1).mul(this.opacity)
    })
    return this.quad.material(shown(), 'over')
  }
}
