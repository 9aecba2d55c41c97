import { useLayoutEffect, useRef } from 'react'
import type { RefObject } from 'react'
import type { Object3D } from 'three'
import { effectSchedulerOf } from '../../core/highlight/EffectScheduler.ts'
import type { EffectHandle, EffectStep } from '../../core/highlight/EffectScheduler.ts'
import type { MountedView } from './useView.ts'
import { afterFrames } from './versions.ts'

/** Runs a step after each render of a view. No `useFrame` priority is used, because any would stop fiber's own render. */
export function useEffectStep(
  { view, resources }: MountedView,
  step: EffectStep,
  order: number,
  marker?: RefObject<Object3D | null>,
): void {
  const handle = useRef<EffectHandle>(null)
  useLayoutEffect(() => {
    const scheduler = resources.part(effectSchedulerOf)
    const added = scheduler.add(step, marker?.current)
    handle.current = added
    const stopEndingFrames = afterFrames(view.root, () => scheduler.endFrame())
    return () => {
      stopEndingFrames()
      added.remove()
      view.root.getState().invalidate()
    }
  }, [view, resources, step, marker])
  useLayoutEffect(() => {
    handle.current!.setOrder(order)
    view.root.getState().invalidate()
  }, [view, resources, step, order])
}
