import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import type { SceneLayer, ViewFrame } from '../view.ts'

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

/** One render of one scene. */
export interface Shot {
  layer: SceneLayer
  frame: ViewFrame
  /** The canvas's depth buffer holds this scene's depth. */
  depthOnScreen: boolean
  /** Lets the effects of one shot share what they have worked out. */
  shared: Map<unknown, unknown>
}

/** An effect that only draws over the image. With no other effect after it, it needs no copy of the frame. */
export interface OverlayEffect extends Effect {
  /** Called before `apply` or `drawOver`. False when there is nothing to draw in this shot. */
  prepare(shot: Shot): boolean
  /** `null` is the canvas. */
  drawOver(renderer: WebGLRenderer, destination: WebGLRenderTarget | null): void
}

export function isOverlay(effect: Effect): effect is OverlayEffect {
  return 'drawOver' in effect
}
