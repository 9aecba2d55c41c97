import { Vector2 } from 'three'
import type { WebGLRenderer } from 'three'
import type { EffectChain, PaintTarget } from '../../../core/backend/Compositor.ts'
import type { ViewFrame } from '../../../core/ViewFrame.ts'
import { CopyQuad } from './CopyQuad.ts'
import { keepingRendererState } from '../rendererState.ts'
import { FrameTarget } from './blit.ts'
import type { Effect } from './Effect.ts'
import { writesTo } from './writes.ts'

/** Two copies of the view, between which the effects pass the image. */
export class WebGLEffectChain implements EffectChain<Effect> {
  private readonly renderer: WebGLRenderer
  private readonly quad = new CopyQuad()
  /** The image so far comes first. */
  private targets: FrameTarget[] = []

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  check(effect: Effect): void {
    if (typeof effect?.apply === 'function' && typeof effect !== 'function') return
    const hint = 'setup' in Object(effect) ? ' One with setup() needs a WebGPURenderer.' : ''
    throw new TypeError(`An effect is an object with an apply(renderer, source, destination) method.${hint}`)
  }

  run(frame: ViewFrame, work: () => void): void {
    const { renderer } = this
    const { x, y, width, height } = frame.viewport
    if (this.targets[0]?.width !== width || this.targets[0].height !== height) {
      const hasAlpha = renderer.getContext().getContextAttributes()?.alpha
      for (const target of this.targets) target.dispose()
      this.targets = [0, 1].map(() => new FrameTarget(width, height, this.quad, hasAlpha))
      renderer.domElement.addEventListener('webglcontextlost', this.dispose)
    }
    keepingRendererState(renderer, () => {
      renderer.setRenderTarget(this.targets[0]!)
      renderer.setRenderTarget(null)
      // Before r184, three copies into the texture of whichever unit is active, but binds this one to the first.
      renderer.state.activeTexture(renderer.getContext().TEXTURE0)
      // The finished canvas, so tone mapping, antialiasing and alpha are exactly the host's.
      renderer.copyFramebufferToTexture(this.targets[0]!.texture, new Vector2(x, y))
      work()
      this.quad.copy(renderer, this.targets[0]!.texture, null, { viewport: frame.viewport, scissor: frame.visible })
    })
  }

  apply(effect: Effect): void {
    const { renderer } = this
    const [source, destination] = this.targets as [FrameTarget, FrameTarget]
    renderer.setRenderTarget(destination)
    if (!writesTo(renderer, destination, () => effect.apply(renderer, source, destination))) {
      throw new Error('It left its destination unwritten. End apply() with blit(renderer, source, destination).')
    }
    this.targets = [destination, source]
  }

  image(): PaintTarget {
    return this.targets[0]!
  }

  readonly dispose = (): void => {
    this.renderer.domElement.removeEventListener('webglcontextlost', this.dispose)
    for (const target of this.targets.splice(0)) target.dispose()
    this.quad.dispose()
  }
}
