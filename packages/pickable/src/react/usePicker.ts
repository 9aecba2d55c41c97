'use client'

import { context } from '@react-three/fiber'
import type { RootStore } from '@react-three/fiber'
import { useContext, useMemo } from 'react'
import type { Picker } from '../core/picking/Picker.ts'
import { PickingLayers, resolveLayer } from '../core/picking/PickingLayers.ts'
import { publicPicker } from '../core/picking/publicPicker.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from './context.ts'
import { FiberViews } from './fiber/FiberView.ts'

/**
 * Returns a `Picker`, to pick from code; it is the same object on each render. It uses the `<PickingLayer>` with this
 * id, or else the one in the enclosing Canvas or `<View>`, or else the only one.
 */
export function usePicker(layerId?: string): Picker {
  const { store } = useScope('usePicker()')
  const { service } = internalsOf(store)
  const root = useContext(context) as RootStore | null
  return useMemo(
    () => publicPicker(() => resolveLayer(service(PickingLayers), layerId, root && service(FiberViews).around(root))),
    [service, layerId, root],
  )
}
