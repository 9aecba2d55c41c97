import type { EffectChain } from '../core/backend/Compositor.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import type { EffectStep } from '../core/highlight/EffectScheduler.ts'

/** What the effects of every backend have in common. */
export interface EffectLifecycle {
  name?: string
  initialize?(renderer: never): void
  resize?(width: number, height: number): void
  dispose?(): void
}

/** Takes an app's image effect through its life. It runs on the main image only: a Hud is drawn over the result. */
export function imageEffectStep(effect: EffectLifecycle, chain: EffectChain, resources: ViewResources): EffectStep {
  chain.check(effect)
  const { renderer } = resources.view
  let size = ''
  return {
    name: effect.name ?? (effect.constructor === Object ? 'unnamed' : (effect.constructor?.name ?? 'unnamed')),
    chain,
    start() {
      size = ''
      effect.initialize?.(renderer as never)
    },
    prepare({ isMain, frame: { viewport } }) {
      if (!isMain) return null
      return () => {
        const now = `${viewport.width} ${viewport.height} ${renderer.getPixelRatio()}`
        if (size !== now) effect.resize?.(viewport.width, viewport.height)
        size = now
        chain.apply(effect)
      }
    },
    stop() {
      chain.release?.(effect)
      effect.dispose?.()
    },
  }
}
