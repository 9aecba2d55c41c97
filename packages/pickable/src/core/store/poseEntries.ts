import { posesOf } from './PoseController.ts'
import type { PickingStore } from './store.ts'

/** What `useJointValue` gives, for a full pose key and outside React. A mimic joint has a value too. 0 if unknown. */
export function jointValue(store: PickingStore, key: string): number {
  return posesOf(store).valueOf(key) ?? 0
}

/**
 * Takes these keys out of the pose, and notifies once. A mounted joint always has its entries, so it goes back to its
 * `defaultValue` instead; a controlled one is asked to.
 */
export function removePoseEntries(store: PickingStore, keys: readonly string[]): void {
  if (!Array.isArray(keys) || !keys.every((key) => typeof key === 'string')) {
    throw new TypeError("removePoseEntries() takes an array of pose keys, such as ['elbow', 'hip:rx'].")
  }
  posesOf(store).remove(keys)
}
