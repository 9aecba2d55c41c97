'use client'

import type { NodeEffect } from '../backends/webgpu/NodeEffect.ts'
import { useImageEffect } from '../effects/useImageEffect.ts'

export interface NodeImageEffectProps {
  /** The effect to run. Pass the same object on each render, or the old one is disposed of and the new one set up. */
  effect: NodeEffect
  /**
   * When this effect runs: lower numbers go first. Effects of equal order run in the order that they mounted.
   * @default 0
   */
  order?: number
}

/**
 * `<ImageEffect>` for a `WebGPURenderer`: runs a post-processing effect, written in three's shading language (TSL), on
 * the rendered image before it reaches the screen.
 */
export function NodeImageEffect({ effect, order = 0 }: NodeImageEffectProps): null {
  useImageEffect('<NodeImageEffect>', effect, order)
  return null
}
