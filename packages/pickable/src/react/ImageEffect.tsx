'use client'

import type { Effect } from '../core/effects/Effect.ts'
import { useScope } from './context.ts'
import { useEffectInChain } from './fiber/useEffectInChain.ts'
import { useView } from './fiber/useView.ts'

export interface ImageEffectProps {
  /** Keep its identity between renders: a new object disposes of the old one and is initialised afresh. */
  effect: Effect
  /** Lower runs first; 0 by default. Effects of equal order run in the order of mounting. */
  order?: number
}

/** Adds an effect to the chain that changes this view's frame before it reaches the screen. */
export function ImageEffect({ effect, order = 0 }: ImageEffectProps): null {
  useEffectInChain(useView(useScope('<ImageEffect>').store), effect, order)
  return null
}
