import { useCallback, useSyncExternalStore } from 'react'
import { findJoint, subscribeToPickables } from '../core.ts'
import type { JointType, PickingStore } from '../core.ts'

/** `undefined` unless a Joint with this id is mounted. */
export function useJointType(store: PickingStore, id: string): JointType | undefined {
  const subscribe = useCallback((onChange: () => void) => subscribeToPickables(store, onChange), [store])
  return useSyncExternalStore(
    subscribe,
    () => findJoint(store, id)?.type,
    () => undefined,
  )
}
