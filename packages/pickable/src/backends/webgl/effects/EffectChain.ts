import type { WebGLRenderer } from 'three'
import type { EffectChain, PaintTarget } from '../../../core/backend/Compositor.ts'
import type { ViewFrame } from '../../../core/ViewFrame.ts'
import { withProperties } from '../../shared/withProperties.ts'
import { CopyQuad } from './CopyQuad.ts'
import { screenOf } from '../Quad.ts'
import { keepingRendererState } from '../rendererState.ts'
import { FrameTarget } from './blit.ts'
import type { Effect } from './Effect.ts'
import { ScreenCopy } from './ScreenCopy.ts'
import { writesTo } from './writes.ts'

/** Two copies of the view, between which the effects pass the image. */
export class WebGLEffectChain implements EffectChain<Effect> {
  private readonly renderer: WebGLRenderer
  private readonly quad = new CopyQuad()
  private readonly screenCopy: ScreenCopy
  /** The image so far comes first. */
  private targets: FrameTarget[] = []

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
    this.screenCopy = new ScreenCopy(renderer)
  }

  check(effect: Effect): void {
    if (typeof effect?.apply === 'function' && typeof effect !== 'function') return
    const hint = 'setup' in Object(effect) ? ' One with setup() needs a WebGPURenderer.' : ''
    throw new TypeError(`An effect is an object with an apply(renderer, source, destination) method.${hint}`)
  }

  run(frame: ViewFrame, work: () => void): void {
    const { renderer } = this
    const { width, height } = frame.viewport
    if (this.targets[0]?.width !== width || this.targets[0].height !== height) {
      const hasAlpha = renderer.getContext().getContextAttributes()?.alpha
      for (const target of this.targets) target.dispose()
      this.targets = [0, 1].map(() => new FrameTarget(width, height, this.quad, hasAlpha))
      renderer.domElement.addEventListener('webglcontextlost', this.dispose)
    }
    keepingRendererState(renderer, () => {
      this.screenCopy.copy(frame, this.targets[0]!)
      // three would draw an effect's quad with the eyes' cameras.
      withProperties(renderer.xr, { enabled: false }, work)
      this.quad.copy(renderer, this.targets[0]!.texture, screenOf(frame), {
        viewport: frame.viewport,
        scissor: frame.visible,
      })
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
    this.screenCopy.dispose()
  }
}
