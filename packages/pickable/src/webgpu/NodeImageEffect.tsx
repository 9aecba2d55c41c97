'use client'

import type { NodeEffect } from '../backends/webgpu/NodeEffect.ts'
import { useImageEffect } from '../react/useImageEffect.ts'

export interface NodeImageEffectProps {
  /** Keep its identity between renders: a new object disposes of the old one and is initialised afresh. */
  effect: NodeEffect
  /** Lower runs first. Effects of equal order run in the order of mounting. @default 0 */
  order?: number
}

/** `<ImageEffect>` for a `WebGPURenderer`: changes this view's frame with TSL before it reaches the screen. */
export function NodeImageEffect({ effect, order = 0 }: NodeImageEffectProps): null {
  useImageEffect('<NodeImageEffect>', effect, order)
  return null
}
