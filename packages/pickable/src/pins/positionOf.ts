import { Vector3 } from 'three'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { assertAnchor } from './Anchor.ts'
import type { Anchor } from './Anchor.ts'
import { AnchorTracker } from './AnchorTracker.ts'

/** Where an anchor is now in world space, also while its part is hidden or cut away. `null` if the part is not mounted. */
export function positionOf(store: PickingStore, anchor: Anchor): Vector3 | null {
  assertAnchor(anchor, 'The second argument of positionOf()')
  const point = new Vector3()
  return new AnchorTracker(anchor, internalsOf(store).registry).place(point) ? point : null
}
