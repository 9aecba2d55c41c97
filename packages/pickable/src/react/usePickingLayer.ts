'use client'

import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import { flushSync } from 'react-dom'
import { PickingLayers } from '../core/picking/PickingLayers.ts'
import type { Picker } from '../core/picking/Picker.ts'
import { ViewPicker } from '../core/picking/ViewPicker.ts'
import { hitSourceOf } from '../core/picking/hitSourceOf.ts'
import { loadFailure, report } from '../core/input/options.ts'
import type { PointerOptions } from '../core/input/options.ts'
import { PointerController } from '../core/input/PointerController.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from './context.ts'
import { watchAppDrag } from './fiber/appDrags.ts'
import { holdsHandle } from './fiber/handles.ts'
import { isEventSource, useEventElement, useView } from './fiber/useView.ts'
import { usePicker } from './usePicker.ts'

export interface PickingLayerOptions extends PointerOptions {
  /** Names the layer for `usePicker(id)`. */
  id?: string
  /** The least alpha at which a blended surface is picked and outlined. @default 0.1 */
  alphaThreshold?: number
  /**
   * Gives fiber's own handlers (`onClick`, `onPointerOver` and the rest) the exact hit in place of the raycaster's.
   * @default false
   */
  exactEvents?: boolean
}

/** What `<PickingLayer>` does, as a hook. Use one per Canvas or drei `<View>`. */
export function usePickingLayer(options: PickingLayerOptions = {}): Picker {
  useMountedLayer(options)
  return usePicker(options.id)
}

/** The layer without its picker, which `<PickingLayer>` has no use for. */
export function useMountedLayer(options: PickingLayerOptions): void {
  const { store } = useScope('<PickingLayer>')
  const { registry, service } = internalsOf(store)
  const layers = service(PickingLayers)
  const { view, resources } = useView(store)
  const { id, alphaThreshold, exactEvents } = options
  const element = useEventElement(view)
  const latest = useRef(options)
  const controller = useRef<PointerController>(null)

  useLayoutEffect(() => {
    layers.assertFree(view, id)
    const picker = new ViewPicker(registry, resources)
    const remove = layers.add(id, picker)
    return () => {
      remove()
      picker.dispose()
    }
  }, [layers, registry, view, resources, id])

  useLayoutEffect(() => {
    resources.setAlphaThreshold(alphaThreshold)
    if (alphaThreshold !== undefined) view.root.getState().invalidate()
    return () => resources.setAlphaThreshold()
  }, [view, resources, alphaThreshold])

  useLayoutEffect(() => {
    const picker = layers.inView(view)!
    const created = (controller.current = new PointerController({
      store,
      view,
      source: hitSourceOf(picker),
      element,
      host: {
        flush: flushSync,
        holdsHandle: (pointerId) => holdsHandle(view, registry, pointerId),
        watchAppDrag: (pointerId) => watchAppDrag(view, element, pointerId),
        hasEventSource: isEventSource(view, element),
        loadParts: async () => (await import('./onDemand/gestures.ts')).gesturesIn(picker),
      },
      options: latest.current,
    }))
    return () => created.destroy()
  }, [layers, registry, store, view, id, element])

  useLayoutEffect(() => {
    if (!exactEvents) return
    const source = hitSourceOf(layers.inView(view)!)
    const since = performance.now()
    const onError = (error: unknown): void => report(latest.current, error)
    let wanted = true
    let stop: (() => void) | undefined
    import('./onDemand/exactEvents.ts').then(
      ({ routeExactHits }) => wanted && (stop = routeExactHits(view, source, store, since, onError)),
      (cause) => wanted && onError(loadFailure('exactEvents', cause)),
    )
    return () => {
      wanted = false
      stop?.()
    }
  }, [layers, store, view, id, exactEvents])

  useLayoutEffect(() => {
    latest.current = options
    controller.current!.update(options)
    if (options.surface || options.snap || options.dragSelectHidden || options.dragSelectMatch)
      void registry.requireExtension()
  })

  useFrame(() => {
    controller.current?.refreshHover()
    resources.precompile()
  })
}
