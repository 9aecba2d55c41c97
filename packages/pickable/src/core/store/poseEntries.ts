import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/**
 * Reads a joint's value by its full id or pose key, as `useJointValue` does but outside React. It also works for a
 * joint that mimics another, and gives 0 for an unknown key.
 */
export function jointValue(store: PickingStore, key: string): number {
  return internalsOf(store).poses.valueOf(key) ?? 0
}

/**
 * Removes these keys from the pose, and notifies subscribers once. A joint that is still mounted is reset to its
 * `defaultValue` instead, through `onChange` if it is controlled.
 */
export function removePoseEntries(store: PickingStore, keys: readonly string[]): void {
  if (!Array.isArray(keys) || !keys.every((key) => typeof key === 'string')) {
    throw new TypeError("removePoseEntries() takes an array of pose keys, such as ['elbow', 'hip:rx'].")
  }
  internalsOf(store).poses.remove(keys)
}
