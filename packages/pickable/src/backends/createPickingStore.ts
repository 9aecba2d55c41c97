import { createStore } from '../core/store/store.ts'
import type { InitialPickingState, PickingStore } from '../core/store/store.ts'
import { readTexture } from './shared/readTexture.ts'

/** Makes a store for the selection, the hover and the pose. Pass it to `<PickingProvider store>`, or use it alone. */
export function createPickingStore(initial: InitialPickingState = {}): PickingStore {
  return createStore(initial, readTexture)
}
