'use client'

import { useMemo, useSyncExternalStore } from 'react'
import { useStore } from 'zustand/react'
import type { PickingBackend } from '../core/backend/PickingBackend.ts'
import type { PickableInfo } from '../core/store/findPickable.ts'
import { HookUpdates } from '../core/store/HookUpdates.ts'
import { listPickables } from '../core/store/listPickables.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { Hovered, PickingState, PickingStore } from '../core/store/store.ts'
import { useScope } from './context.ts'
import { useFullId } from './useFullId.ts'
import { useList } from './useList.ts'

/** Returns the provider's store, for functions that take one. Changes to its state do not re-render the component. */
export function usePickingStoreApi(): PickingStore {
  return useScope('usePickingStoreApi()').store
}

/** The `backend` that the provider was given, if any. */
export function usePickingBackend(): PickingBackend | undefined {
  return useScope('usePickingBackend()').backend
}

/** Returns what `selector` takes from the store's state, such as an action, and re-renders when that changes. */
export function usePickingStore<Slice>(selector: (state: PickingState) => Slice): Slice {
  return useStore(useScope('usePickingStore()').store, selector)
}

/** Returns the current selection, and re-renders when it changes. */
export function useSelection(): PickSelection {
  return useStore(useScope('useSelection()').store, (state) => state.selection)
}

/** Returns what is hovered, or `null`. Hovering in the scene needs `<PickingLayer hover>`. */
export function useHovered(): Hovered | null {
  return useStore(useScope('useHovered()').store, (state) => state.hovered)
}

/**
 * Returns whether a Pickable, or its item `index`, is selected. Without `index`, any selected item counts. It
 * re-renders only when the answer changes.
 */
export function useIsSelected(id: string, index?: number): boolean {
  const { store, fullId } = useFullId('useIsSelected()', id)
  return useStore(store, (state) => internalsOf(store).selectionController.isSelected(fullId, index, state.selection))
}

/** Returns a Pickable's `{ id, data, object, parentId }`, or `null` while none with this id is mounted. */
export function usePickable(id: string | null | undefined): PickableInfo | null {
  const { store, fullId } = useFullId('usePickable()', id ?? '')
  const { registry, service } = internalsOf(store)
  const updates = service(HookUpdates)
  const asked = id !== null && id !== undefined
  const snapshot = useMemo(() => {
    const last: { info: PickableInfo | null; version: number } = { info: null, version: 0 }
    return (): PickableInfo | null => {
      const record = asked ? registry.get(fullId) : undefined
      if (!record) return null
      const { object, options } = record
      const parentId = registry.pathOf(record).at(-2)?.id ?? null
      const { info } = last
      const hasNewData = last.version !== updates.version && !Object.is(info?.data, options.data)
      last.version = updates.version
      if (info?.object === object && !hasNewData && info.parentId === parentId) return info
      return (last.info = { id: fullId, data: options.data, object, parentId })
    }
  }, [registry, updates, fullId, asked])
  return useSyncExternalStore(updates.subscribe, snapshot, () => null)
}

/**
 * Lists every mounted Pickable and Joint in scene graph order, with `<IdScope>` prefixes in their ids. It re-renders
 * once for each batch of changes.
 */
export function usePickables(): PickableInfo[] {
  return useList('usePickables()', listPickables)
}
