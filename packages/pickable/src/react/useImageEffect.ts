import { useMemo } from 'react'
import { effectChainOf } from '../backends/drawing.ts'
import { imageEffectStep } from '../core/highlight/imageEffectStep.ts'
import type { EffectLifecycle } from '../core/highlight/imageEffectStep.ts'
import { useScope } from './context.ts'
import { useEffectStep } from './fiber/useEffectStep.ts'
import { useView } from './fiber/useView.ts'

/** `user` names the component in errors. */
export function useImageEffect(user: string, effect: EffectLifecycle, order: number): void {
  const { view, resources } = useView(useScope(user).store)
  const step = useMemo(() => imageEffectStep(effect, resources.part(effectChainOf), resources), [effect, resources])
  useEffectStep({ view, resources }, step, order)
}
