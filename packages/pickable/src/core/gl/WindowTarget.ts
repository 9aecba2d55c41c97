import { NearestFilter, RGBAIntegerFormat, UnsignedIntType, WebGLRenderTarget } from 'three'
import type { RenderTargetOptions, WebGLRenderer } from 'three'
import type { Rect } from '../rect.ts'

/** Label, index, view-space depth and a detail, 32 bits each. */
export const ID_TEXELS: Readonly<RenderTargetOptions> = { format: RGBAIntegerFormat, type: UnsignedIntType }

const SIZE_STEP = 64

/**
 * A render target that holds only a window of the canvas. The viewport keeps its full size and is shifted, so
 * the projection, and with it line widths and point sizes, are exactly those of the visible frame.
 */
export class WindowTarget {
  /** The canvas pixel at the target's bottom left. */
  originX: number = 0
  originY: number = 0
  /** The canvas pixels that it holds. */
  window: Rect = { x: 0, y: 0, width: 0, height: 0 }
  private allocated: WebGLRenderTarget | null = null
  private readonly options: () => RenderTargetOptions

  constructor(options: () => RenderTargetOptions) {
    this.options = options
  }

  get target(): WebGLRenderTarget {
    return this.allocated!
  }

  /** Binds it to take `window` of an image that is stretched over `viewport`. */
  bind(renderer: WebGLRenderer, window: Rect, viewport: Rect = window): void {
    // An even origin keeps the 2 x 2 blocks that derivatives are taken over the same in every window.
    this.originX = window.x & ~1
    this.originY = window.y & ~1
    this.window = window
    const target = this.fit(window.width + 1, window.height + 1, renderer.capabilities.maxTextureSize)
    target.viewport.set(viewport.x - this.originX, viewport.y - this.originY, viewport.width, viewport.height)
    target.scissor.set(window.x - this.originX, window.y - this.originY, window.width, window.height)
    target.scissorTest = true
    renderer.setRenderTarget(target)
  }

  dispose(): void {
    this.allocated?.dispose()
    this.allocated = null
  }

  private fit(neededWidth: number, neededHeight: number, largest: number): WebGLRenderTarget {
    // A canvas may be as large as a texture can be, which leaves no room to round up.
    const width = Math.min(largest, Math.ceil(neededWidth / SIZE_STEP) * SIZE_STEP)
    const height = Math.min(largest, Math.ceil(neededHeight / SIZE_STEP) * SIZE_STEP)
    const held = this.allocated
    const fits = held && held.width >= width && held.height >= height
    if (fits && held.width * held.height <= 4 * width * height) return held
    this.dispose()
    this.allocated = new WebGLRenderTarget(width, height, {
      minFilter: NearestFilter,
      magFilter: NearestFilter,
      ...this.options(),
    })
    return this.allocated
  }
}
