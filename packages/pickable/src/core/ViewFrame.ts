import { Vector2 } from 'three'
import type { RenderTarget } from 'three'
import { intersectRects } from './rect.ts'
import type { Rect } from './rect.ts'
import type { AnyView } from './view.ts'

/** The canvas's pixels, or those of the WebXR session that has taken its place. */
export interface DrawingBuffer {
  width: number
  height: number
  /** What the renderer stretches a whole-canvas image over. Rounding can make it a pixel larger than the buffer. */
  viewport: Rect
  /** Set during a session. A backend whose renderer would paint on the canvas gives the target to paint on instead. */
  session?: { target?: RenderTarget }
}

/** Where a view is at one moment. Device pixels count from the canvas's bottom left, whatever the backend. */
export interface ViewFrame {
  /** In CSS pixels from the canvas's top left. */
  css: Rect
  /** What the camera's image is stretched over, in device pixels. */
  viewport: Rect
  /** The part of the viewport that is on the canvas. */
  visible: Rect
  /** Device pixels per CSS pixel. */
  scaleX: number
  scaleY: number
  buffer: DrawingBuffer
}

export function frameOf(view: AnyView, given: DrawingBuffer): ViewFrame {
  const { renderer } = view
  // A lost context has no pixels, but positions on its canvas mean what they did.
  const buffer = given.width > 0 ? given : { ...given, ...given.viewport }
  const size = renderer.getSize(new Vector2())
  const ratio = renderer.getPixelRatio()
  // three draws every view of a session with the eyes' cameras, over the whole image.
  const part = buffer.session ? null : view.rect?.()
  const viewport = part
    ? {
        x: Math.round(part.x * ratio),
        y: Math.round((size.y - part.y - part.height) * ratio),
        width: Math.round(part.width * ratio),
        height: Math.round(part.height * ratio),
      }
    : buffer.viewport
  // A style sheet may stretch the canvas. Its client size is rounded, so trust the renderer's when they agree.
  const { clientWidth, clientHeight } = renderer.domElement
  const stretched = !part && clientWidth > 0 && Math.hypot(clientWidth - size.x, clientHeight - size.y) > 1
  const shown = stretched ? size.set(clientWidth, clientHeight) : size
  return {
    css: part ?? { x: 0, y: 0, width: shown.x, height: shown.y },
    viewport,
    visible: intersectRects(viewport, { ...buffer, x: 0, y: 0 }),
    scaleX: buffer.width / shown.x,
    scaleY: buffer.height / shown.y,
    buffer,
  }
}

/** From the view's CSS pixels to device pixels, unrounded. */
export function toDevice(frame: ViewFrame, x: number, y: number): [number, number] {
  return [(frame.css.x + x) * frame.scaleX, frame.buffer.height - (frame.css.y + y) * frame.scaleY]
}

/** From device pixels to the normalised coordinates of a camera that draws over `viewport`. */
export function toNormalized(viewport: Rect, x: number, y: number): [number, number] {
  return [((x - viewport.x) / viewport.width) * 2 - 1, ((y - viewport.y) / viewport.height) * 2 - 1]
}

/** From a pointer event's coordinates to the view's CSS pixels, however the page is scrolled or scaled. */
export function fromClient(frame: ViewFrame, canvas: Element, clientX: number, clientY: number): [number, number] {
  const { css, scaleX, scaleY, buffer } = frame
  const shown = canvas.getBoundingClientRect()
  if (!(shown.width > 0 && shown.height > 0 && scaleX > 0 && scaleY > 0)) return [-1, -1]
  return [
    ((clientX - shown.left) / shown.width) * (buffer.width / scaleX) - css.x,
    ((clientY - shown.top) / shown.height) * (buffer.height / scaleY) - css.y,
  ]
}
