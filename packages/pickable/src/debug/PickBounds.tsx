'use client'

import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { ReactNode } from 'react'
import type { ColorRepresentation } from 'three'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from '../react/context.ts'
import { useView } from '../react/fiber/useView.ts'
import { PickThrough } from '../react/PickThrough.tsx'
import { BoundsLines } from './BoundsLines.ts'

export interface PickBoundsProps {
  /** Whose boxes to draw: `'all'` is every Pickable with `proxy="bounds"`, and `'selection'` is every selected one. */
  of?: 'all' | 'selection'
  /** The colour of the boxes' lines. */
  color?: ColorRepresentation
}

/** Draws the bounding boxes that are picked in place of a Pickable's contents when it has `proxy="bounds"`. */
export function PickBounds({ of = 'all', color = '#3b82f6' }: PickBoundsProps): ReactNode {
  const { store } = useScope('<PickBounds>')
  const { resources } = useView(store)
  const scene = useThree((state) => state.scene)
  const invalidate = useThree((state) => state.invalidate)
  const [lines] = useState(() => new BoundsLines())

  useLayoutEffect(() => {
    const { registry } = internalsOf(store)
    lines.source = {
      scene,
      registry,
      resources,
      records: () =>
        of === 'selection'
          ? store.getState().selection.map(({ id }) => registry.get(id))
          : [...registry.proxied].filter(({ options }) => options.proxy === 'bounds'),
    }
    const stops = [
      registry.subscribe(() => invalidate()),
      store.subscribe((state, before) => of === 'selection' && state.selection !== before.selection && invalidate()),
    ]
    invalidate()
    return () => {
      for (const stop of stops) stop()
      lines.geometry.dispose()
      lines.material.dispose()
    }
  }, [lines, store, resources, scene, invalidate, of])

  return (
    <PickThrough>
      <primitive object={lines} material-color={color} />
    </PickThrough>
  )
}
