import type { PointerOptions } from '../core/input/options.ts'
import { PickingLayers } from '../core/picking/PickingLayers.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { FiberView } from '../react/fiber/FiberView.ts'

/** The props of the layer with this id, or of the only one. A component may also be tested with no layer at all. */
export function layerOptions(store: PickingStore, id: string | undefined): PointerOptions {
  const { mounted } = internalsOf(store).service(PickingLayers)
  const [only, another] = [...mounted].filter(([, layer]) => id === undefined || layer.id === id)
  if (another) {
    throw new Error(
      `There are ${mounted.size} picking layers. Give each an id, and name one: createTestPointer(store, { layer: id }).`,
    )
  }
  if (only) return (only[0] as FiberView).layerOptions ?? {}
  if (id !== undefined) throw new Error(`No <PickingLayer id="${id}" /> is mounted under this store.`)
  return { hover: true }
}
