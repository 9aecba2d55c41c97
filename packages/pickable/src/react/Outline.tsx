'use client'

import { useLayoutEffect, useMemo } from 'react'
import { OutlineEffect } from '../core/effects/outline/OutlineEffect.ts'
import type { OutlineOptions } from '../core/effects/outline/style.ts'
import { useScope } from './context.ts'
import { useEffectInChain } from './fiber/useEffectInChain.ts'
import { useView } from './fiber/useView.ts'

export interface OutlineProps extends OutlineOptions {
  /** Its place among the `<ImageEffect>`s. After them all, its colour stays exact. @default last */
  order?: number
}

/** Outlines the selection, the hover or any list of ids, over the host's own render. */
export function Outline({ order = Number.MAX_SAFE_INTEGER, ...options }: OutlineProps): null {
  const { store } = useScope('<Outline>')
  const view = useView(store)
  const effect = useMemo(
    () => new OutlineEffect(store, view.effects, () => view.root.getState().invalidate()),
    [store, view],
  )
  useLayoutEffect(() => effect.update(options))
  useEffectInChain(view, effect, order)
  return null
}
