import { NearestFilter, RenderTarget } from 'three'
import type { RenderTargetOptions, Vector4 } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { Rect } from '../../core/rect.ts'
import { internalsOf } from './internals.ts'

const SIZE_STEP = 64

/** A render target that holds only a window of the canvas. Rows count from the top here. */
export class WindowTarget {
  /** The canvas pixel at the target's top left. */
  originX: number = 0
  originY: number = 0
  /** The canvas pixels that it holds. */
  window: Rect = { x: 0, y: 0, width: 0, height: 0 }
  private allocated: RenderTarget | null = null

  get target(): RenderTarget {
    return this.allocated!
  }

  /** Makes it hold a window of the canvas. Only `stencilBuffer` may differ from one call's options to the next. */
  fit(renderer: WebGPURenderer, window: Rect, options: RenderTargetOptions): void {
    const { width: canvasWidth, height: canvasHeight } = renderer.domElement
    // Derivatives are taken over 2 x 2 blocks, which must be the visible frame's. WebGL counts them from the bottom.
    const firstRow = internalsOf(renderer).backend.gl ? canvasHeight & 1 : 0
    this.originX = window.x & ~1
    this.originY = window.y - ((window.y - firstRow) & 1)
    this.window = window
    // A canvas may be as large as a texture can be, which leaves no room to round up.
    const rounded = (needed: number, most: number): number =>
      Math.min(Math.ceil((needed + 1) / SIZE_STEP) * SIZE_STEP, most + (most & 1))
    const width = rounded(window.width, Math.max(canvasWidth, window.width))
    const height = rounded(window.height, window.height > canvasHeight ? window.height + 1 : canvasHeight)
    const held = this.allocated
    const fits = held && held.width >= width && held.height >= height && held.width * held.height <= 4 * width * height
    if (fits && held.stencilBuffer === (options.stencilBuffer ?? false)) return
    held?.dispose()
    this.allocated = new RenderTarget(width, height, { minFilter: NearestFilter, magFilter: NearestFilter, ...options })
  }

  /** A rectangle of the canvas, in the target's own pixels. */
  placed(rect: Rect): Rect {
    return { ...rect, x: rect.x - this.originX, y: rect.y - this.originY }
  }

  /**
   * The scale and then the shift of a clip position that make it land as if this rectangle of the canvas were the
   * viewport. WebKit refuses a viewport that reaches outside its target.
   */
  clipTransformFor(viewport: Rect, into: Vector4): void {
    const { x, y, width, height } = this.placed(viewport)
    const { width: across, height: down } = this.target
    into.set(width / across, height / down, (2 * x + width) / across - 1, 1 - (2 * y + height) / down)
  }

  dispose(): void {
    this.allocated?.dispose()
    this.allocated = null
  }
}
