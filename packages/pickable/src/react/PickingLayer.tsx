'use client'

import { usePickingLayer } from './usePickingLayer.ts'
import type { PickingLayerOptions } from './usePickingLayer.ts'

export type PickingLayerProps = PickingLayerOptions

/**
 * Makes Pickables respond to the pointer: it finds what each click lands on, calls the handlers and updates the
 * selection. Use one per Canvas or drei `<View>`.
 */
export function PickingLayer(props: PickingLayerProps): null {
  usePickingLayer(props)
  return null
}
