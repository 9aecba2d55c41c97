'use client'

import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useMemo, useRef } from 'react'
import type { ReactElement } from 'react'
import type { Group } from 'three'
import { Outliner } from '../core/highlight/Outliner.ts'
import type { OutlineOptions } from '../core/highlight/style.ts'
import { outlinesOf } from '../core/highlight/ViewOutlines.ts'
import { useScope } from './context.ts'
import { useEffectStep } from './fiber/useEffectStep.ts'
import { useView } from './fiber/useView.ts'

/** The props of `<Outline>`. */
export interface OutlineProps extends OutlineOptions {
  /**
   * When it is drawn among the `<ImageEffect>`s, lowest first. Drawn last, no effect changes its colour.
   * Of two outlines with the same order, the later in the JSX is on top.
   * @default last
   */
  order?: number
}

/** Draws a line round the selection, the hovered Pickable or any list of ids, on top of your rendered scene. */
export function Outline({ order = Number.MAX_SAFE_INTEGER, ...options }: OutlineProps): ReactElement {
  const { store } = useScope('<Outline>')
  const { view, resources } = useView(store)
  const outliner = useMemo(() => {
    const requestFrame = (): boolean => {
      const { invalidate, frameloop } = view.root.getState()
      invalidate()
      return frameloop !== 'never'
    }
    return new Outliner(store, resources, resources.part(outlinesOf), requestFrame)
  }, [store, view, resources])
  useLayoutEffect(() => outliner.update(options))
  const marker = useRef<Group>(null)
  useEffectStep({ view, resources }, outliner, order, marker)
  useFrame(() => resources.precompile())
  // Only the scene knows the order of the JSX, since one that mounts later may stand before the others.
  return <group ref={marker} />
}
