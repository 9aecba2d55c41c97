import type { Box3 } from 'three'
import { entriesOf } from './entriesOf.ts'
import { measure } from './measure.ts'
import type { BoundsOptions } from './measure.ts'
import type { SelectionTarget } from '../../store/SelectionController.ts'
import { internalsOf } from '../../store/store.ts'
import type { PickingStore } from '../../store/store.ts'
import { readTexture } from '../../../backends/shared/readTexture.ts'

/**
 * Returns the tight world-space box round the target's Pickables and those inside them, as they are now, or round just
 * the items that it lists in `indices`. `null` if the target is not mounted or draws nothing.
 */
export function boundsOf(store: PickingStore, target: SelectionTarget, options: BoundsOptions = {}): Box3 | null {
  const { registry } = internalsOf(store)
  return measure(registry, entriesOf(registry, target, 'boundsOf()'), { ...options, readTexture })
}
