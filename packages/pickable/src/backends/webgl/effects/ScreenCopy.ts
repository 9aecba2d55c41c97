import { Vector2, WebGLRenderTarget } from 'three'
import type { WebGLRenderer } from 'three'
import type { ViewFrame } from '../../../core/ViewFrame.ts'
import { screenOf } from '../Quad.ts'
import { framebufferOf } from '../rendererInternals.ts'

/** Copies a view from the finished screen, so that tone mapping, antialiasing and alpha are exactly the host's. */
export class ScreenCopy {
  private readonly renderer: WebGLRenderer
  private resolved: WebGLRenderTarget | null = null

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /** Call it inside `keepingRendererState`. */
  copy(frame: ViewFrame, into: WebGLRenderTarget): void {
    const { renderer } = this
    const screen = screenOf(frame)
    if (!screen) this.dispose()
    renderer.setRenderTarget(into)
    renderer.setRenderTarget(screen && this.resolve(screen, frame))
    // Before r184, three copies into the texture of whichever unit is active, but binds this one to the first.
    renderer.state.activeTexture(renderer.getContext().TEXTURE0)
    renderer.copyFramebufferToTexture(into.texture, new Vector2(frame.viewport.x, frame.viewport.y))
  }

  dispose(): void {
    this.resolved?.dispose()
    this.resolved = null
  }

  /** A session's framebuffer may be multisampled. It can then be read only by a blit to the same position. */
  private resolve(screen: WebGLRenderTarget, { buffer, visible }: ViewFrame): WebGLRenderTarget {
    const { renderer } = this
    const gl = renderer.getContext() as WebGL2RenderingContext
    const resolved = (this.resolved ??= new WebGLRenderTarget(1, 1, { depthBuffer: false }))
    resolved.setSize(buffer.width, buffer.height)
    renderer.setRenderTarget(resolved)
    const corners = [visible.x, visible.y, visible.x + visible.width, visible.y + visible.height] as const
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebufferOf(renderer, screen))
    gl.blitFramebuffer(...corners, ...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebufferOf(renderer, resolved))
    return resolved
  }
}
