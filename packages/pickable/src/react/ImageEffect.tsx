'use client'

import type { Effect } from '../backends/webgl/effects/Effect.ts'
import { useImageEffect } from './useImageEffect.ts'

export interface ImageEffectProps {
  /** Keep its identity between renders: a new object disposes of the old one and is initialised afresh. */
  effect: Effect
  /** Lower runs first; 0 by default. Effects of equal order run in the order of mounting. */
  order?: number
}

/** Adds an effect to the chain that changes this view's frame before it reaches the screen. */
export function ImageEffect({ effect, order = 0 }: ImageEffectProps): null {
  useImageEffect('<ImageEffect>', effect, order)
  return null
}
