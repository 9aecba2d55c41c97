'use client'

import { useMemo } from 'react'
import { effectChainOf } from '../backends/drawing.ts'
import type { Effect } from '../backends/webgl/effects/Effect.ts'
import { imageEffectStep } from '../core/highlight/imageEffectStep.ts'
import { useScope } from './context.ts'
import { useEffectStep } from './fiber/useEffectStep.ts'
import { useView } from './fiber/useView.ts'

export interface ImageEffectProps {
  /** Keep its identity between renders: a new object disposes of the old one and is initialised afresh. */
  effect: Effect
  /** Lower runs first; 0 by default. Effects of equal order run in the order of mounting. */
  order?: number
}

/** Adds an effect to the chain that changes this view's frame before it reaches the screen. */
export function ImageEffect({ effect, order = 0 }: ImageEffectProps): null {
  const { view, resources } = useView(useScope('<ImageEffect>').store)
  const step = useMemo(() => imageEffectStep(effect, resources.part(effectChainOf), resources), [effect, resources])
  useEffectStep({ view, resources }, step, order)
  return null
}
