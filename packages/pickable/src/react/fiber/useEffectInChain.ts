import { addAfterEffect, useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import type { Effect } from '../../core/effects/Effect.ts'
import type { EffectHandle } from '../../core/effects/EffectChain.ts'
import type { FiberView } from './FiberView.ts'

/** Keeps an effect in a view's chain. No `useFrame` priority is used, because any would stop fiber's own render. */
export function useEffectInChain(view: FiberView, effect: Effect, order: number): void {
  const handle = useRef<EffectHandle>(null)
  useLayoutEffect(() => {
    const added = (handle.current = view.effects.add(effect))
    const stopEndingFrames = addAfterEffect(() => view.effects.endFrame())
    return () => {
      stopEndingFrames()
      added.remove()
      view.root.getState().invalidate()
    }
  }, [view, effect])
  useLayoutEffect(() => {
    handle.current!.setOrder(order)
    view.root.getState().invalidate()
  }, [view, effect, order])
  useFrame(() => view.effects.beginFrame())
}
