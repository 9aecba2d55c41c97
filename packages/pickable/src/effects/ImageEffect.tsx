'use client'

import type { Effect } from '../backends/webgl/effects/Effect.ts'
import { useImageEffect } from './useImageEffect.ts'

export interface ImageEffectProps {
  /** The effect to run. Pass the same object on each render, or the old one is disposed of and the new one set up. */
  effect: Effect
  /** When this effect runs: lower numbers go first. Effects of equal order run in the order that they mounted. */
  order?: number
}

/** Runs a post-processing effect on the rendered image of its Canvas or drei `<View>`, before it reaches the screen. */
export function ImageEffect({ effect, order = 0 }: ImageEffectProps): null {
  useImageEffect('<ImageEffect>', effect, order)
  return null
}
