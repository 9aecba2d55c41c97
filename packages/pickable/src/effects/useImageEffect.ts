import { useMemo } from 'react'
import type { EffectChain } from '../core/backend/Compositor.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import { useScope } from '../react/context.ts'
import { useEffectStep } from '../react/fiber/useEffectStep.ts'
import { useView } from '../react/fiber/useView.ts'
import { imageEffectStep } from './imageEffectStep.ts'
import type { EffectLifecycle } from './imageEffectStep.ts'

const effectChainOf = ({ backend }: ViewResources): EffectChain => backend.createEffectChain()

/** `user` names the component in errors. */
export function useImageEffect(user: string, effect: EffectLifecycle, order: number): void {
  const { view, resources } = useView(useScope(user).store)
  const step = useMemo(() => imageEffectStep(effect, resources.part(effectChainOf), resources), [effect, resources])
  useEffectStep({ view, resources }, step, order)
}
