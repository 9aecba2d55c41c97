import type { PickingBackend } from '../core/backend/PickingBackend.ts'
import type { Picker } from '../core/picking/Picker.ts'
import { publicPicker } from '../core/picking/publicPicker.ts'
import { ViewPicker } from '../core/picking/ViewPicker.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { AnyView, View } from '../core/view.ts'
import { ViewBackends } from './ViewBackends.ts'

export interface DisposablePicker extends Picker {
  /** Compiles, in the background, the shaders for what the frames so far have drawn. Cheap enough for every frame. */
  compileAhead(): void
  /** Frees its GPU resources. Picks that are still being read are rejected. */
  dispose(): void
}

/** A picker for plain three, over the objects given to `registerPickable`. */
export function createPicker(store: PickingStore, view: View, options?: { alphaThreshold?: number }): DisposablePicker
/** The same for a view with a `WebGPURenderer`, which must have been initialised. */
export function createPicker(
  store: PickingStore,
  view: AnyView,
  options: { alphaThreshold?: number; backend: PickingBackend },
): DisposablePicker
export function createPicker(
  store: PickingStore,
  view: AnyView,
  options: { alphaThreshold?: number; backend?: PickingBackend } = {},
): DisposablePicker {
  const { registry, service } = internalsOf(store)
  const resources = service(ViewBackends).resourcesOf(view, options.backend)
  resources.setAlphaThreshold(options.alphaThreshold)
  const picker = new ViewPicker(registry, resources)
  let disposed = false
  return {
    ...publicPicker(() => picker),
    compileAhead() {
      if (!disposed) resources.precompile()
    },
    dispose() {
      disposed = true
      picker.dispose()
    },
  }
}
