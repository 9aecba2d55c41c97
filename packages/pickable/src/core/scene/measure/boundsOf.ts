import type { Box3, Object3D } from 'three'
import { entriesOf } from '../../store/entriesOf.ts'
import type { SelectionTarget } from '../../store/entriesOf.ts'
import type { Registry } from '../../store/registry.ts'
import type { PickSelection } from '../../store/selection.ts'
import { internalsOf } from '../../store/store.ts'
import type { PickingStore } from '../../store/store.ts'
import { measure } from './measure.ts'
import type { MeasureOptions } from './measure.ts'

export interface BoundsOptions {
  /** Also counts what has `visible={false}` inside the target. The target itself always counts. @default false */
  includeHidden?: boolean
}

/** The box in world space round what these entries name, or `null` where they draw nothing. */
export function boundsOfEntries(registry: Registry, entries: PickSelection, options: MeasureOptions): Box3 | null {
  const targets = entries.flatMap(({ id, indices }) => {
    const object = registry.get(id)?.object
    return object ? { object, indices } : []
  })
  const objects = new Set(targets.map(({ object }) => object))
  const isInAnother = ({ parent }: Object3D): boolean => parent !== null && (objects.has(parent) || isInAnother(parent))
  for (const object of objects) {
    if (isInAnother(object)) continue
    object.updateWorldMatrix(true, false)
    // Only this one brings a skin's bind matrix up to date.
    object.updateMatrixWorld(true)
  }
  const { box } = measure(registry, targets, options)
  return box.isEmpty() ? null : box
}

/**
 * Returns the tight world-space box round the target's Pickables and those inside them, as they are now, or round just
 * the items that it lists in `indices`. `null` if the target is not mounted or draws nothing.
 */
export function boundsOf(store: PickingStore, target: SelectionTarget, options: BoundsOptions = {}): Box3 | null {
  const { registry } = internalsOf(store)
  return boundsOfEntries(registry, entriesOf(registry, target, 'boundsOf()'), { includeHidden: options.includeHidden })
}
