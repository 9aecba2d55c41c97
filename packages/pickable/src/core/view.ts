import type { Camera, Scene, WebGLRenderer } from 'three'
import { Vector2, Vector4 } from 'three'
import { intersectRects } from './rect.ts'
import type { Rect } from './rect.ts'

export interface SceneLayer {
  scene: Scene
  camera: Camera
}

/** A rectangle of a canvas and what is drawn in it. It is asked anew for each pick and each frame. */
export interface View {
  readonly renderer: WebGLRenderer
  /** The scene first, then any that are drawn over it with a fresh depth buffer. */
  layers(): readonly SceneLayer[]
  /** In the renderer's CSS pixels from the canvas's top left. Left out, or `null`, it is the whole canvas. */
  rect?(): Rect | null
}

/** Where a view is at one moment. Device pixels count from the canvas's bottom left, as the GPU's do. */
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
  bufferHeight: number
}

export function frameOf(view: View): ViewFrame {
  const { renderer } = view
  const gl = renderer.getContext()
  const size = renderer.getSize(new Vector2())
  const ratio = renderer.getPixelRatio()
  const part = view.rect?.()
  const rect = part ?? { x: 0, y: 0, width: size.x, height: size.y }
  const viewport = {
    x: Math.round(rect.x * ratio),
    y: Math.round((size.y - rect.y - rect.height) * ratio),
    width: Math.round(rect.width * ratio),
    height: Math.round(rect.height * ratio),
  }
  // Before r188, three rounds a fractional size down instead, once any render target has been bound.
  const roundedDown = new Vector4(0, 0, size.x * ratio, size.y * ratio).floor()
  if (!part && !renderer.getRenderTarget() && renderer.getCurrentViewport(new Vector4()).equals(roundedDown)) {
    Object.assign(viewport, { width: roundedDown.z, height: roundedDown.w })
  }
  // A style sheet may stretch the canvas. Its client size is rounded, so trust the renderer's when they agree.
  const { clientWidth, clientHeight } = renderer.domElement
  const stretched = !part && clientWidth > 0 && Math.hypot(clientWidth - size.x, clientHeight - size.y) > 1
  const shown = stretched ? size.set(clientWidth, clientHeight) : size
  return {
    css: part ?? { x: 0, y: 0, width: shown.x, height: shown.y },
    viewport,
    visible: intersectRects(viewport, { x: 0, y: 0, width: gl.drawingBufferWidth, height: gl.drawingBufferHeight }),
    scaleX: gl.drawingBufferWidth / shown.x,
    scaleY: gl.drawingBufferHeight / shown.y,
    bufferHeight: gl.drawingBufferHeight,
  }
}

/** From the view's CSS pixels to device pixels, unrounded. */
export function toDevice(frame: ViewFrame, x: number, y: number): [number, number] {
  return [(frame.css.x + x) * frame.scaleX, frame.bufferHeight - (frame.css.y + y) * frame.scaleY]
}

/** From device pixels to the camera's normalised coordinates. */
export function toNormalized({ viewport }: ViewFrame, x: number, y: number): [number, number] {
  return [((x - viewport.x) / viewport.width) * 2 - 1, ((y - viewport.y) / viewport.height) * 2 - 1]
}

/** From a pointer event's coordinates to the view's CSS pixels, however the page is scrolled or scaled. */
export function fromClient(view: View, clientX: number, clientY: number): [number, number] {
  const { css, scaleX, scaleY } = frameOf(view)
  const gl = view.renderer.getContext()
  const shown = view.renderer.domElement.getBoundingClientRect()
  if (!(shown.width > 0 && shown.height > 0 && scaleX > 0 && scaleY > 0)) return [-1, -1]
  return [
    ((clientX - shown.left) / shown.width) * (gl.drawingBufferWidth / scaleX) - css.x,
    ((clientY - shown.top) / shown.height) * (gl.drawingBufferHeight / scaleY) - css.y,
  ]
}
