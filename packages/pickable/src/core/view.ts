import type { Camera, Scene, Vector2, WebGLRenderer } from 'three'
import type { Rect } from './rect.ts'

/** A scene and the camera that it is drawn with. */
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

/** What all of three's renderers have in common. Only a backend knows more of one. */
export interface AnyRenderer {
  readonly domElement: HTMLCanvasElement
  getSize(target: Vector2): Vector2
  getPixelRatio(): number
}

/** Whether a render target is the one that three draws a WebXR session's image into. */
export function isSessionTarget(target: object | null): boolean {
  return (target as { isXRRenderTarget?: boolean } | null)?.isXRRenderTarget === true
}

/** Whether what is drawn there is shown as it is: it is the canvas, or a WebXR session's image. */
export function isScreen(target: object | null): boolean {
  return !target || isSessionTarget(target)
}

/** A view with any of three's renderers. */
export interface AnyView extends Omit<View, 'renderer'> {
  readonly renderer: AnyRenderer
}
