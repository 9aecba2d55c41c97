import type { PickingStore } from '../store/store.ts'
import type { View } from '../view.ts'
import { latePicker } from './Layers.ts'
import type { Picker } from './Picker.ts'
import { ViewPicker } from './ViewPicker.ts'

export interface DisposablePicker extends Picker {
  /** Compiles, in the background, the shaders for what the frames so far have drawn. Cheap enough for every frame. */
  compileAhead(): void
  /** Frees its GPU resources. Picks that are still being read are rejected. */
  dispose(): void
}

/** A picker for plain three, over the objects given to `registerPickable`. */
export function createPicker(
  store: PickingStore,
  view: View,
  options: { alphaThreshold?: number } = {},
): DisposablePicker {
  const picker = new ViewPicker(store, view)
  try {
    picker.pass.setAlphaThreshold(options.alphaThreshold)
  } catch (error) {
    picker.dispose()
    throw error
  }
  return {
    ...latePicker(() => picker),
    compileAhead: () => picker.compileAhead.check(),
    dispose: () => picker.dispose(),
  }
}
