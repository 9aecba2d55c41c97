'use client'

import { useContext, useInsertionEffect, useLayoutEffect, useMemo, useState } from 'react'
import type { ReactNode } from 'react'
import type { PickingBackend } from '../core/backend/PickingBackend.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { createPickingStore, internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { PickingContext } from './context.ts'

export interface PickingProviderProps {
  /** From `createPickingStore()`, to reach it outside React. The provider makes its own when this is left out. */
  store?: PickingStore
  /** Makes the selection controlled: actions and clicks then only call `onSelectionChange`. */
  selection?: PickSelection
  /** The first selection of the provider's own store. @default [] */
  defaultSelection?: PickSelection
  /** Called with the next selection, controlled or not. */
  onSelectionChange?: (next: PickSelection) => void
  /** `webgpu`, from `react-three-pickable/webgpu`, for each canvas that has a `WebGPURenderer`. Others need none. */
  backend?: PickingBackend
  /** The Canvas, and any DOM that reads or changes the selection. */
  children?: ReactNode
}

/** Holds one picking store. Put it round the Canvas and any DOM panels. */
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
