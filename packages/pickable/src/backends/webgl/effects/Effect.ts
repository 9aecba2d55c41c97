import type { WebGLRenderer, WebGLRenderTarget } from 'three'

/**
 * A post-processing step for `<ImageEffect>`. Its render targets hold the image as the canvas does: 8 bits a channel,
 * tone mapped, in the output colour space, with premultiplied alpha.
 */
export interface Effect {
  /** Names the effect in error reports. The class's name is used when this is left out. */
  name?: string
  initialize?(renderer: WebGLRenderer): void
  /** Receives the size in device pixels, before the first `apply` and after each change of size or pixel ratio. */
  resize?(width: number, height: number): void
  /** Called on each frame to draw `source` into `destination`. It must write every pixel of `destination`. */
  apply(renderer: WebGLRenderer, source: WebGLRenderTarget, destination: WebGLRenderTarget): void
  dispose?(): void
}
