import { useMemo } from 'react'
import { effectChainOf } from '../backends/drawing.ts'
import { imageEffectStep } from './imageEffectStep.ts'
import type { EffectLifecycle } from './imageEffectStep.ts'
import { useScope } from '../react/context.ts'
import { useEffectStep } from '../react/fiber/useEffectStep.ts'
import { useView } from '../react/fiber/useView.ts'

/** `user` names the component in errors. */
export function useImageEffect(user: string, effect: EffectLifecycle, order: number): void {
  const { view, resources } = useView(useScope(user).store)
  const step = useMemo(() => imageEffectStep(effect, resources.part(effectChainOf), resources), [effect, resources])
  useEffectStep({ view, resources }, step, order)
}
