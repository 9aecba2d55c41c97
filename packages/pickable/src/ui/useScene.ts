import { useSyncExternalStore } from 'react'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { EMPTY_SCENE, SceneIndex } from './model/SceneIndex.ts'
import type { Scene } from './model/SceneIndex.ts'

/** Empty on a server and while hydrating, because no Canvas has mounted there. */
export function useScene(store: PickingStore): Scene {
  const { registry, service } = internalsOf(store)
  return useSyncExternalStore(registry.subscribe, service(SceneIndex).read, () => EMPTY_SCENE)
}
