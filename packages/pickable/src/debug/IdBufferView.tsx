'use client'

import { useFrame } from '@react-three/fiber'
import { useCallback, useLayoutEffect, useMemo, useRef } from 'react'
import { PickingLayers } from '../core/picking/PickingLayers.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from '../react/context.ts'
import { useEffectStep } from '../react/fiber/useEffectStep.ts'
import { useEventElement, useView } from '../react/fiber/useView.ts'
import { idBufferStep } from './idBufferStep.ts'
import type { IdBufferOptions } from './idBufferStep.ts'
import { Readout } from './Readout.ts'

export interface IdBufferViewProps extends IdBufferOptions {
  /** Shows a label beside the pointer with the pixel and the id under it. */
  readout?: boolean
}

/**
 * A debugging view that replaces the rendered image with the off-screen one that picks read. It redraws that whole
 * image on every frame, so it is slow.
 */
export function IdBufferView({ readout = true, ...options }: IdBufferViewProps): null {
  const { store } = useScope('<IdBufferView>')
  const { view, resources } = useView(store)
  const element = useEventElement(view)
  const picker = useCallback(() => internalsOf(store).service(PickingLayers).inView(view), [store, view])
  const effect = useMemo(() => idBufferStep(resources, picker), [resources, picker])
  // Just under the outlines.
  useEffectStep({ view, resources }, effect, Number.MAX_SAFE_INTEGER - 1)
  useLayoutEffect(() => {
    effect.options = options
    view.root.getState().invalidate()
  })

  const label = useRef<Readout>(null)
  useLayoutEffect(() => {
    const created = readout ? new Readout(element, picker) : null
    label.current = created
    return () => created?.destroy()
  }, [readout, element, picker])
  useFrame(() => void label.current?.refresh())
  return null
}
