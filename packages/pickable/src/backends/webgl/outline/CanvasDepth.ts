import {
  DepthFormat,
  DepthStencilFormat,
  DepthTexture,
  RedFormat,
  UnsignedInt248Type,
  UnsignedIntType,
  WebGLRenderTarget,
} from 'three'
import type { RenderTargetOptions, Texture, WebGLRenderer } from 'three'
import type { Rect } from '../../../core/rect.ts'

/** A depth that a shader can read: 24 bits, with or without a stencil. */
export function withDepthTexture(stencilBuffer: boolean = true): RenderTargetOptions {
  const depthTexture = new DepthTexture(1, 1, stencilBuffer ? UnsignedInt248Type : UnsignedIntType)
  depthTexture.format = stencilBuffer ? DepthStencilFormat : DepthFormat
  return { depthTexture, stencilBuffer }
}

/** Copies the canvas's depth into a texture, where the browser allows that. */
export class CanvasDepth {
  private readonly renderer: WebGLRenderer
  private copy: WebGLRenderTarget | null = null
  /**
   * Whether to give the copy a stencil, for each format that is left to try. A blit needs the canvas's own format,
   * which WebGL does not tell. Chromium's always has a stencil; WebKit's has one only if the app asked for it.
   */
  private readonly formats = [true, false]
  private isProven = false

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /** The texture is as large as the canvas, and holds the window. `null` when it cannot be copied. */
  read(window: Rect): Texture | null {
    const gl = this.renderer.getContext() as WebGL2RenderingContext
    while (this.formats.length > 0 && gl.getContextAttributes()?.depth) {
      if (this.blit(gl, window)) return this.copy!.depthTexture
      this.formats.shift()
      this.dispose()
    }
    return null
  }

  dispose(): void {
    this.copy?.dispose()
    this.copy = null
  }

  private blit(gl: WebGL2RenderingContext, { x, y, width, height }: Rect): boolean {
    // A multisampled canvas can only be blitted to the same position, so this is as large as the canvas.
    if (this.copy?.width !== gl.drawingBufferWidth || this.copy.height !== gl.drawingBufferHeight) {
      this.dispose()
      const options = { format: RedFormat, ...withDepthTexture(this.formats[0]) }
      this.copy = new WebGLRenderTarget(gl.drawingBufferWidth, gl.drawingBufferHeight, options)
    }
    this.renderer.setRenderTarget(this.copy)
    if (!this.isProven) gl.getError()
    const bound: WebGLFramebuffer = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
    gl.blitFramebuffer(x, y, x + width, y + height, x, y, x + width, y + height, gl.DEPTH_BUFFER_BIT, gl.NEAREST)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
    return (this.isProven ||= gl.getError() === gl.NO_ERROR)
  }
}
