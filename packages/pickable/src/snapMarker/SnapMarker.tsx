'use client'

import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { ReactNode } from 'react'
import type { ColorRepresentation } from 'three'
import { SnapShapes } from './SnapShapes.ts'
import type { Hit } from '../core/store/hit.ts'
import { PickThrough } from '../react/PickThrough.tsx'

export interface SnapMarkerProps {
  /** The hit to mark, from `onHover` or a pick that asked for `snap`. Nothing shows if it has not snapped. */
  hit: Hit | null | undefined
  /** The size of the marker, in CSS pixels. @default 12 */
  size?: number
  /** The colour of the marker. Tone mapping does not change it. @default '#22c55e' */
  color?: ColorRepresentation
}

/**
 * Marks where a hit has snapped: a square on a vertex, a triangle on a midpoint, or a diamond on an edge. It is drawn in
 * front of everything, and is never picked.
 */
export function SnapMarker({ hit, size = 12, color = '#22c55e' }: SnapMarkerProps): ReactNode {
  const get = useThree((state) => state.get)
  const [shapes] = useState(() => new SnapShapes(() => get().size.height))
  useLayoutEffect(() => () => shapes.dispose(), [shapes])
  useLayoutEffect(() => {
    shapes.show(hit, size, color)
    get().invalidate()
  }, [shapes, get, hit, size, color])
  return (
    <PickThrough>
      <primitive object={shapes} />
    </PickThrough>
  )
}
