'use client'

import { useEffect, useLayoutEffect, useRef } from 'react'
import { PickingLayers } from '../core/picking/PickingLayers.ts'
import type { PickableInfo } from '../core/store/findPickable.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from '../react/context.ts'
import { trackedElementOf } from '../react/fiber/roots.ts'
import { useEventElement, useViewAround } from '../react/fiber/useView.ts'
import { KeyboardController } from './KeyboardController.ts'

export interface KeyboardPickingProps {
  /** What a screen reader calls the view. @default '3D view' */
  'aria-label'?: string
  /**
   * Names a Pickable, for screen readers and for typing. By default, as in the panels: `data.label`, `data.name`, the id
   * or the object's name. An item has the label that `getItem` gives it.
   */
  getLabel?: (info: PickableInfo) => string | undefined
}

/**
 * Makes the view one tab stop, in which the arrow keys move the hover and Enter clicks. Put it beside the
 * `<PickingLayer>`.
 */
export function KeyboardPicking({ 'aria-label': label = '3D view', getLabel }: KeyboardPickingProps): null {
  const { store } = useScope('<KeyboardPicking>')
  const { view } = useViewAround(store)
  // A drei View's element is known only once the View has connected its events to it.
  const element = useEventElement(view)
  const controller = useRef<KeyboardController>(null)
  const latestGetLabel = useRef(getLabel)
  useLayoutEffect(() => {
    latestGetLabel.current = getLabel
  })

  useEffect(() => {
    const over = trackedElementOf(view.root.getState()) ?? view.renderer.domElement
    // The canvas of fiber's test renderer is in no page.
    if (!over.ownerDocument || typeof ResizeObserver === 'undefined') return undefined
    const created = new KeyboardController(over, {
      store,
      getLabel: (info) => latestGetLabel.current?.(info),
      layer() {
        const picker = internalsOf(store).service(PickingLayers).inView(view)
        return picker && view.input && { picker, input: view.input }
      },
    })
    controller.current = created
    return () => created.destroy()
  }, [store, view, element])

  useEffect(() => controller.current?.listBox.element.setAttribute('aria-label', label), [store, view, element, label])
  return null
}
