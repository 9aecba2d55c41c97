import type { Box3 } from 'three'
import { entriesOf } from '../core/picking/bounds/entriesOf.ts'
import { measure } from '../core/picking/bounds/measure.ts'
import type { BoundsOptions } from '../core/picking/bounds/measure.ts'
import type { SelectionTarget } from '../core/store/SelectionController.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { readTexture } from './webgl/readTexture.ts'

/**
 * The tight box in world space round Pickables and those inside them, as they stand and are posed now. Where there are
 * indices, it is round those items alone. `null` when the target is not mounted or draws nothing.
 */
export function boundsOf(store: PickingStore, target: SelectionTarget, options: BoundsOptions = {}): Box3 | null {
  const { registry } = internalsOf(store)
  return measure(registry, entriesOf(registry, target, 'boundsOf()'), { ...options, readTexture })
}
