'use client'

import { useFrame } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useRef } from 'react'
import { flushSync } from 'react-dom'
import type { PointerOptions } from '../core/input/options.ts'
import { PointerController } from '../core/input/PointerController.ts'
import { hitSourceOf } from '../core/picking/hitSourceOf.ts'
import type { Picker } from '../core/picking/Picker.ts'
import { PickingLayers } from '../core/picking/PickingLayers.ts'
import { ViewPicker } from '../core/picking/ViewPicker.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from './context.ts'
import { routeExactHits } from './exactEvents/exactEvents.ts'
import { watchAppDrag } from './fiber/appDrags.ts'
import { holdsHandle } from './fiber/handles.ts'
import { isEventSource, useEventElement, useView } from './fiber/useView.ts'
import { usePicker } from './usePicker.ts'

export interface PickingLayerOptions extends PointerOptions {
  /** Names the layer for `usePicker(id)`. */
  id?: string
  /** A transparent surface is picked and outlined only where its alpha is at least this. @default 0.1 */
  alphaThreshold?: number
}

/** Does what `<PickingLayer>` does, and returns the layer's `Picker`. Use one per Canvas or drei `<View>`. */
export function usePickingLayer(options: PickingLayerOptions = {}): Picker {
  const { store } = useScope('<PickingLayer>')
  const { registry, service } = internalsOf(store)
  const layers = service(PickingLayers)
  const { view, resources } = useView(store)
  const { id, alphaThreshold, exactEvents } = options
  const element = useEventElement(view)
  const controller = useRef<PointerController>(null)

  useLayoutEffect(() => {
    layers.assertFree(view, id)
    const picker = new ViewPicker(registry, resources)
    picker.recordFrames()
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
    const created = new PointerController({
      store,
      view,
      source: hitSourceOf(layers.inView(view)!),
      element,
      host: {
        flush: flushSync,
        holdsHandle: (pointerId) => holdsHandle(view, resources.renders, registry, pointerId),
        hasEventSource: isEventSource(view, element),
        watchAppDrag: (press) => watchAppDrag(view, element, press),
      },
      // The effect below gives it these.
      options: {},
    })
    controller.current = created
    view.input = created.input
    return () => {
      view.input = undefined
      created.destroy()
    }
  }, [layers, registry, store, view, resources, id, element])

  useLayoutEffect(() => {
    view.layerOptions = options
    controller.current!.update(options)
  })

  // Not a layout effect: the Canvas's `onCreated` runs after those, and may set a filter of its own.
  useEffect(() => {
    if (exactEvents) return routeExactHits(view, controller.current!.context)
  }, [layers, registry, store, view, id, element, exactEvents])

  useFrame(() => {
    controller.current?.refreshHover()
    resources.precompile()
  })

  return usePicker(id)
}
