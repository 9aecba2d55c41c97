'use client'

import { useMemo, useSyncExternalStore } from 'react'
import { useStore } from 'zustand/react'
import type { PickingBackend } from '../core/backend/PickingBackend.ts'
import { listJoints } from '../joints/listJoints.ts'
import type { JointInfo } from '../joints/listJoints.ts'
import type { PickableInfo } from '../core/store/findPickable.ts'
import { listPickables } from '../core/store/listPickables.ts'
import { poseEntry } from '../core/store/pose.ts'
import { posesOf } from '../core/store/PoseController.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { Hovered, PickingState, PickingStore } from '../core/store/store.ts'
import { useScope } from './context.ts'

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

const never = (): (() => void) => () => {}

/** Inside an `<IdScope>`, an id means the scope's own Pickable if there is one, and is taken in full otherwise. */
function useFullId(user: string, id: string): { store: PickingStore; fullId: string } {
  const { store, prefix } = useScope(user)
  const { registry } = internalsOf(store)
  const resolve = (): string => {
    const mounted = (full: string): boolean =>
      Boolean(registry.get(full) ?? registry.get(full.replace(/:[tr][xyz]$/, '')))
    return prefix !== '' && (mounted(prefix + id) || !(mounted(id) || id.startsWith(prefix))) ? prefix + id : id
  }
  return { store, fullId: useSyncExternalStore(prefix === '' ? never : registry.subscribe, resolve, resolve) }
}

/**
 * Returns whether a Pickable, or its item `index`, is selected. Without `index`, any selected item counts. It
 * re-renders only when the answer changes.
 */
export function useIsSelected(id: string, index?: number): boolean {
  const { store, fullId } = useFullId('useIsSelected()', id)
  return useStore(store, (state) => internalsOf(store).selectionController.isSelected(fullId, index, state.selection))
}

/**
 * Returns a joint's current value, or 0 if it has none. `id` is the joint's id, or a key such as `hip:rx` for one of
 * several coordinates.
 */
export function useJointValue(id: string): number {
  const { store, fullId } = useFullId('useJointValue()', id)
  const poses = posesOf(store)
  return useSyncExternalStore(
    poses.subscribe,
    () => poses.valueOf(fullId) ?? 0,
    () => poseEntry(store.getInitialState().pose, fullId) ?? 0,
  )
}

/** Returns a Pickable's `{ id, data, object, parentId }`, or `null` while none with this id is mounted. */
export function usePickable(id: string | null | undefined): PickableInfo | null {
  const { store, fullId } = useFullId('usePickable()', id ?? '')
  const { registry } = internalsOf(store)
  const asked = id !== null && id !== undefined
  const snapshot = useMemo(() => {
    const last: { info: PickableInfo | null } = { info: null }
    return (): PickableInfo | null => {
      const record = asked ? registry.get(fullId) : undefined
      if (!record) return null
      const { object, options } = record
      const parentId = registry.pathOf(record).at(-2)?.id ?? null
      const { info } = last
      if (info?.object === object && Object.is(info.data, options.data) && info.parentId === parentId) return info
      return (last.info = { id: fullId, data: options.data, object, parentId })
    }
  }, [registry, fullId, asked])
  return useSyncExternalStore(registry.subscribe, snapshot, () => null)
}

/** Lists again after each change to the registry. Empty on a server and while hydrating, where no Canvas has mounted. */
function useList<Item>(user: string, list: (store: PickingStore) => Item[]): Item[] {
  const { store } = useScope(user)
  const { registry } = internalsOf(store)
  const { read, readOnServer } = useMemo(() => {
    const none: Item[] = []
    const last = { version: 0, items: none }
    return {
      readOnServer: () => none,
      read(): Item[] {
        if (last.version !== registry.version) last.items = list(store)
        last.version = registry.version
        return last.items
      },
    }
  }, [store, registry, list])
  return useSyncExternalStore(registry.subscribe, read, readOnServer)
}

/**
 * Lists every mounted Pickable and Joint in scene graph order, with `<IdScope>` prefixes in their ids. It re-renders
 * once for each batch of changes.
 */
export function usePickables(): PickableInfo[] {
  return useList('usePickables()', listPickables)
}

/**
 * Lists every mounted Joint in scene graph order, with `<IdScope>` prefixes in their ids. It does not re-render when
 * they move.
 */
export function useJoints(): JointInfo[] {
  return useList('useJoints()', listJoints)
}
