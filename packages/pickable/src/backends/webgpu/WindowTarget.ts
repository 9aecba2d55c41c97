import { NearestFilter, RenderTarget } from 'three'
import type { RenderTargetOptions, Vector4 } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { areaOf, intersectRects } from '../../core/rect.ts'
import type { Rect } from '../../core/rect.ts'
import { internalsOf } from './internals.ts'
import { screenSizeOf } from './screen.ts'

const SIZE_STEP = 64

/** A render target that holds only a window of the canvas. Rows count from the top here. */
export class WindowTarget {
  /** The canvas pixel at the target's top left. */
  originX: number = 0
  originY: number = 0
  /** The canvas pixels that it holds. */
  window: Rect = { x: 0, y: 0, width: 0, height: 0 }
  private isWebGl = false
  private allocated: RenderTarget | null = null

  get target(): RenderTarget {
    return this.allocated!
  }

  /**
   * Makes it hold a window of the canvas, and have room for `room`. Only `stencilBuffer` may differ from one call's
   * options to the next.
   */
  fit(renderer: WebGPURenderer, window: Rect, options: RenderTargetOptions, room: Rect = window): void {
    const { width: canvasWidth, height: canvasHeight } = screenSizeOf(renderer)
    this.isWebGl = !!internalsOf(renderer).backend.gl
    // Derivatives are taken over 2 x 2 blocks, which must be the visible frame's. WebGL counts them from the bottom.
    const firstRow = this.isWebGl ? canvasHeight & 1 : 0
    this.originX = room.x & ~1
    this.originY = room.y - ((room.y - firstRow) & 1)
    this.window = window
    // A canvas may be as large as a texture can be, which leaves no room to round up.
    const rounded = (needed: number, most: number): number =>
      Math.min(Math.ceil((needed + 1) / SIZE_STEP) * SIZE_STEP, most + (most & 1))
    const width = rounded(room.width, Math.max(canvasWidth, room.width))
    const height = rounded(room.height, room.height > canvasHeight ? room.height + 1 : canvasHeight)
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

  /** The viewport that stands for this rectangle of the canvas. WebKit's WebGPU refuses one outside its target. */
  viewportFor(rect: Rect): Rect {
    const placed = this.placed(rect)
    const all = { x: 0, y: 0, width: this.target.width, height: this.target.height }
    return this.isWebGl || areaOf(intersectRects(placed, all)) === areaOf(placed) ? placed : all
  }

  /** The scale and then the shift that make a clip position land as if this rectangle were the viewport. */
  clipTransformFor(rect: Rect, into: Vector4): void {
    const { x, y, width, height } = this.placed(rect)
    const { x: left, y: top, width: across, height: down } = this.viewportFor(rect)
    into.set(width / across, height / down, (2 * (x - left) + width) / across - 1, 1 - (2 * (y - top) + height) / down)
  }

  dispose(): void {
    this.allocated?.dispose()
    this.allocated = null
  }
}
