'use client'

import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import { flushSync } from 'react-dom'
import { PickingLayers } from '../core/picking/PickingLayers.ts'
import type { Picker } from '../core/picking/Picker.ts'
import { ViewPicker } from '../core/picking/ViewPicker.ts'
import { hitSourceOf } from '../core/picking/hitSourceOf.ts'
import type { PointerOptions } from '../core/input/options.ts'
import { PointerController } from '../core/input/PointerController.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from './context.ts'
import { holdsHandle } from './fiber/handles.ts'
import { isEventSource, useEventElement, useView } from './fiber/useView.ts'
import { loadPart } from './onDemand/loadPart.ts'
import { usePicker } from './usePicker.ts'

export interface PickingLayerOptions extends PointerOptions {
  /** Names the layer for `usePicker(id)`. */
  id?: string
  /** A transparent surface is picked and outlined only where its alpha is at least this. @default 0.1 */
  alphaThreshold?: number
}

/** Does what `<PickingLayer>` does, and returns the layer's `Picker`. Use one per Canvas or drei `<View>`. */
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
  const { id, alphaThreshold } = options
  const element = useEventElement(view)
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
        hasEventSource: isEventSource(view, element),
        loadParts: (option) => loadPart(option).then((code) => code.partsFor(picker)),
      },
      // The effect below gives it these.
      options: {},
    }))
    return () => created.destroy()
  }, [layers, registry, store, view, id, element])

  useLayoutEffect(() => {
    view.layerOptions = options
    controller.current!.update(options)
    if (options.surface || options.snap || options.dragSelectHidden || options.dragSelectMatch)
      void registry.requireExtension()
  })

  useFrame(() => {
    controller.current?.refreshHover()
    resources.precompile()
  })
}
