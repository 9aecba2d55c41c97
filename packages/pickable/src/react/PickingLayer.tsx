'use client'

import { useMountedLayer } from './usePickingLayer.ts'
import type { PickingLayerOptions } from './usePickingLayer.ts'

export type PickingLayerProps = PickingLayerOptions

/** Renders an ID pass on each click and publishes the selection. Use one per Canvas or drei `<View>`. */
export function PickingLayer(props: PickingLayerProps): null {
  useMountedLayer(props)
  return null
}
