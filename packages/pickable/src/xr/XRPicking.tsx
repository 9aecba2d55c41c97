'use client'

import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useMemo } from 'react'
import { useScope } from '../react/context.ts'
import { useViewAround } from '../react/fiber/useView.ts'
import { SessionPicking } from './SessionPicking.ts'

export interface XRPickingProps {
  /** How far a pointer reaches, in world units. By default, as far as anything is drawn. */
  far?: number
}

/** After @react-three/xr has placed its controllers, at -100, and before it moves its pointers, at -50. */
const PRIORITY = -60

/**
 * Makes a pointer of each controller, hand, gaze and tap of the renderer's WebXR session. They hover, select and drag
 * with the layer's props and the Pickables' handlers. Put it beside the `<PickingLayer>`.
 */
export function XRPicking({ far }: XRPickingProps): null {
  const { store } = useScope('<XRPicking>')
  const { view, resources } = useViewAround(store)
  if (far !== undefined && !(typeof far === 'number' && far > 0))
    throw new RangeError(`<XRPicking>'s \`far\` must be a number above 0, not ${String(far)}.`)
  const picking = useMemo(() => new SessionPicking({ view, resources }), [view, resources])
  useLayoutEffect(() => {
    picking.far = far
  }, [picking, far])
  useLayoutEffect(() => picking.stop, [picking])
  useFrame(() => picking.update(), PRIORITY)
  return null
}
