import { DepthStencilFormat, DepthTexture, RedFormat, UnsignedInt248Type, WebGLRenderTarget } from 'three'
import type { RenderTargetOptions, Texture } from 'three'
import { Region } from '../../culling/Region.ts'
import { forEachDrawn } from '../../culling/traverse.ts'
import type { IdPass, Subject } from '../../gl/IdPass.ts'
import { OCCLUDER } from '../../gl/idShaders.ts'
import { ID_TEXELS, WindowTarget } from '../../gl/WindowTarget.ts'
import type { Rect } from '../../rect.ts'
import type { Shot } from '../Effect.ts'

export interface DepthWindow {
  texture: Texture
  originX: number
  originY: number
}

/** The format that browsers give a canvas; a blit needs the same on both sides. */
function withDepthTexture(): RenderTargetOptions {
  const depthTexture = new DepthTexture(1, 1, UnsignedInt248Type)
  depthTexture.format = DepthStencilFormat
  return { depthTexture, stencilBuffer: true }
}

/** An ID target whose depth can be read. */
export function idTargetWithDepth(): WindowTarget {
  return new WindowTarget(() => ({ ...ID_TEXELS, ...withDepthTexture() }))
}

/** The scene's depth in a window: copied from the canvas where it is there, else drawn again. */
export class SceneDepth {
  private copy: WebGLRenderTarget | null = null
  private readonly redrawn = idTargetWithDepth()
  /** Unknown until the first try, because WebGL does not promise the canvas's depth format. Firefox needs a stencil. */
  private copyWorks: boolean | null = null

  read(pass: IdPass, shot: Shot, window: Rect): DepthWindow {
    if (shot.depthOnScreen && this.copyWorks !== false && this.copyFromCanvas(pass, window)) {
      return { texture: this.copy!.depthTexture!, originX: 0, originY: 0 }
    }
    this.redraw(pass, shot, window)
    const { target, originX, originY } = this.redrawn
    return { texture: target.depthTexture!, originX, originY }
  }

  dispose(): void {
    this.copy?.dispose()
    this.copy = null
    this.redrawn.dispose()
  }

  private copyFromCanvas({ renderer }: IdPass, { x, y, width, height }: Rect): boolean {
    const gl = renderer.getContext() as WebGL2RenderingContext
    if (!gl.getContextAttributes()?.depth) return false
    // A multisampled canvas can only be blitted to the same position, so this is as large as the canvas.
    if (this.copy?.width !== gl.drawingBufferWidth || this.copy.height !== gl.drawingBufferHeight) {
      this.copy?.dispose()
      const options = { format: RedFormat, ...withDepthTexture() }
      this.copy = new WebGLRenderTarget(gl.drawingBufferWidth, gl.drawingBufferHeight, options)
    }
    renderer.setRenderTarget(this.copy)
    if (this.copyWorks === null) gl.getError()
    const bound: WebGLFramebuffer = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
    gl.blitFramebuffer(x, y, x + width, y + height, x, y, x + width, y + height, gl.DEPTH_BUFFER_BIT, gl.NEAREST)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
    this.copyWorks ??= gl.getError() === gl.NO_ERROR
    if (!this.copyWorks) this.dispose()
    return this.copyWorks
  }

  private redraw(pass: IdPass, { layer, frame }: Shot, window: Rect): void {
    const region = new Region(layer.camera, frame.viewport, window)
    const subjects: Subject[] = []
    const lights = forEachDrawn(layer.scene, layer.camera, (object, groupOrder) => {
      const subset = pass.subsets.partOf(object, region, layer.scene.overrideMaterial)
      if (subset !== undefined) subjects.push({ object, groupOrder, label: OCCLUDER, subset })
    })
    pass.draw(this.redrawn, {
      casts: [{ ...layer, lights, subjects }],
      window,
      viewport: frame.viewport,
      detail: 'slope',
    })
  }
}
