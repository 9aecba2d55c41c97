'use client'

import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { ReactNode } from 'react'
import type { ColorRepresentation } from 'three'
import { SnapShapes } from '../core/debug/SnapShapes.ts'
import type { Hit } from '../core/store/hit.ts'
import { PickThrough } from './PickThrough.tsx'

export interface SnapMarkerProps {
  /** From `onHover` or a pick that asked for `snap`. Nothing shows for a hit that has not snapped. */
  hit: Hit | null | undefined
  /** In CSS pixels. @default 12 */
  size?: number
  /** Shown exactly as given. @default '#22c55e' */
  color?: ColorRepresentation
}

/** Shows where a hit has snapped, over everything: a square round a vertex, or a diamond on its edge. It is never picked. */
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
