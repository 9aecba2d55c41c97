'use client'

import { useContext, useInsertionEffect, useLayoutEffect, useMemo, useState } from 'react'
import type { ReactNode } from 'react'
import { createPickingStore } from '../backends/createPickingStore.ts'
import type { PickingBackend } from '../core/backend/PickingBackend.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { PickingContext } from './context.ts'

export interface PickingProviderProps {
  /** A store from `createPickingStore()`, so that you can also use it outside React. By default, one is made. */
  store?: PickingStore
  /** Makes the selection controlled: actions and clicks then only call `onSelectionChange`. */
  selection?: PickSelection
  /** What is selected at first. It is ignored if you pass `store` or `selection`. @default [] */
  defaultSelection?: PickSelection
  /** Called with the next selection, controlled or not. */
  onSelectionChange?: (next: PickSelection) => void
  /** For a canvas with a `WebGPURenderer`, pass `webgpu` from `react-three-pickable/webgpu`. WebGL needs none. */
  backend?: PickingBackend
  /** The Canvas, and any DOM that reads or changes the selection. */
  children?: ReactNode
}

/**
 * Holds the selection, the hover and the joints' pose for the components and hooks inside it. Put it round the Canvas
 * and any DOM panels.
 */
export function PickingProvider(props: PickingProviderProps): ReactNode {
  const { selection, defaultSelection, onSelectionChange, children } = props
  const [ownStore] = useState(() => createPickingStore({ selection: selection ?? defaultSelection }))
  const store = props.store ?? ownStore
  const { selectionController } = internalsOf(store)
  const controlled = selection !== undefined

  // Before any child's effect, which may already select. A provider that only passes a store on leaves it alone.
  useInsertionEffect(() => {
    if (!controlled && !onSelectionChange) return
    selectionController.setProps({ controlled, onChange: onSelectionChange })
    return () => selectionController.setProps({ controlled: false })
  }, [selectionController, controlled, onSelectionChange])

  useLayoutEffect(() => {
    if (selection !== undefined) selectionController.syncControlled(selection)
  }, [selectionController, selection])

  const outer = useContext(PickingContext)
  const backend = props.backend ?? outer?.backend
  const scope = useMemo(() => ({ store, prefix: '', backend }), [store, backend])
  return <PickingContext value={scope}>{children}</PickingContext>
}
