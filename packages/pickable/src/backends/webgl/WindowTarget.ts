import { NearestFilter, WebGLRenderTarget } from 'three'
import type { RenderTargetOptions, WebGLRenderer } from 'three'
import { intersectRects, uniteRects } from '../../core/rect.ts'
import type { Rect } from '../../core/rect.ts'

const SIZE_STEP = 64
/** Under a smaller scissor, Mesa's software rasteriser can lose the corner of a rectangle. */
const LEAST_SCISSOR = 16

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

  /** The window, in the target's own pixels. */
  get placedWindow(): Rect {
    return { ...this.window, x: this.window.x - this.originX, y: this.window.y - this.originY }
  }

  /** Binds it to take a window of the canvas. */
  bind(renderer: WebGLRenderer, window: Rect): void {
    // An even origin keeps the 2 x 2 blocks that derivatives are taken over the same in every window.
    this.originX = window.x & ~1
    this.originY = window.y & ~1
    this.window = window
    this.fit(window.width + 1, window.height + 1, renderer.capabilities.maxTextureSize)
    this.place(renderer, window, window)
  }

  /** The part of a view's scissor to draw the scene in: the window, and a little more if that is small. */
  scissorIn(ofView: Rect): Rect {
    const least = { x: this.originX, y: this.originY, width: LEAST_SCISSOR, height: LEAST_SCISSOR }
    return intersectRects(uniteRects(this.window, least), ofView)
  }

  /** What is drawn next is stretched over `viewport` and cut to `scissor`, both in the canvas's pixels. */
  place(renderer: WebGLRenderer, viewport: Rect, scissor: Rect): void {
    const { target, originX, originY } = this
    target.viewport.set(viewport.x - originX, viewport.y - originY, viewport.width, viewport.height)
    target.scissor.set(scissor.x - originX, scissor.y - originY, scissor.width, scissor.height)
    target.scissorTest = true
    renderer.setRenderTarget(target)
  }

  dispose(): void {
    this.allocated?.dispose()
    this.allocated = null
  }

  protected allocate(width: number, height: number): WebGLRenderTarget {
    return new WebGLRenderTarget(width, height, {
      minFilter: NearestFilter,
      magFilter: NearestFilter,
      ...this.options(),
    })
  }

  private fit(neededWidth: number, neededHeight: number, largest: number): void {
    // A canvas may be as large as a texture can be, which leaves no room to round up.
    const width = Math.min(largest, Math.ceil(neededWidth / SIZE_STEP) * SIZE_STEP)
    const height = Math.min(largest, Math.ceil(neededHeight / SIZE_STEP) * SIZE_STEP)
    const held = this.allocated
    const fits = held && held.width >= width && held.height >= height
    if (fits && held.width * held.height <= 4 * width * height) return
    held?.dispose()
    this.allocated = this.allocate(width, height)
  }
}
