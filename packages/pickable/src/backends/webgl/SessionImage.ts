import { WebGLRenderTarget } from 'three'
import type { WebGLRenderer } from 'three'
import { isSessionTarget } from '../../core/view.ts'
import { framebufferOf, lendFramebuffer } from './rendererInternals.ts'

/** Finds the image that a WebXR session shows: its own framebuffer, or the texture of its projection layer. */
export class SessionImage {
  private readonly renderer: WebGLRenderer
  /** three tells of a session's target only by binding it. */
  private readonly targets = new WeakMap<XRSession, WebGLRenderTarget>()
  // Flagged as three's own is, so that it takes the canvas's shader programs. It holds nothing on the GPU.
  private readonly finished = Object.assign(new WebGLRenderTarget(), { isXRRenderTarget: true })

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /**
   * A target that draws on the finished image. three's own would draw into a projection layer's multisampled buffer,
   * which it has resolved and thrown away by then.
   */
  target(): WebGLRenderTarget | undefined {
    const { renderer, targets, finished } = this
    const session = renderer.xr.getSession()!
    const bound = renderer.getRenderTarget()
    if (bound !== finished && isSessionTarget(bound)) targets.set(session, bound!)
    const own = targets.get(session)
    if (!own) return undefined
    finished.texture.colorSpace = own.texture.colorSpace
    lendFramebuffer(renderer, finished, framebufferOf(renderer, own))
    return finished
  }
}
