'use client'

import { useSyncExternalStore } from 'react'
import { poseEntry } from '../core/store/pose.ts'
import { internalsOf } from '../core/store/store.ts'
import { useFullId } from '../react/useFullId.ts'
import { useList } from '../react/useList.ts'
import { listJoints } from './listJoints.ts'
import type { JointInfo } from './listJoints.ts'

/**
 * Returns a joint's current value, or 0 if it has none. `id` is the joint's id, or a key such as `hip:rx` for one of
 * several coordinates.
 */
export function useJointValue(id: string): number {
  const { store, fullId } = useFullId('useJointValue()', id)
  const { poses } = internalsOf(store)
  return useSyncExternalStore(
    poses.subscribe,
    () => poses.valueOf(fullId) ?? 0,
    () => poseEntry(store.getInitialState().pose, fullId) ?? 0,
  )
}

/**
 * Lists every mounted Joint in scene graph order, with `<IdScope>` prefixes in their ids. It does not re-render when
 * they move.
 */
export function useJoints(): JointInfo[] {
  return useList('useJoints()', listJoints)
}
