import type { WebGLRenderer, WebGLRenderTarget } from 'three'

/**
 * Changes the frame before it reaches the screen. The targets hold the image as the canvas does: 8 bits a channel,
 * tone mapped, in the output colour space, with premultiplied alpha.
 */
export interface Effect {
  /** Names the effect in error reports. The class's name is used when this is left out. */
  name?: string
  initialize?(renderer: WebGLRenderer): void
  /** In device pixels. Called before the first `apply`, and after each change of size or pixel ratio. */
  resize?(width: number, height: number): void
  /** Must write every pixel of `destination`. */
  apply(renderer: WebGLRenderer, source: WebGLRenderTarget, destination: WebGLRenderTarget): void
  dispose?(): void
}
