import { createPicker, createPickingStore, registerPickable } from 'react-three-pickable/core'
import type { Hit, PickingStore } from 'react-three-pickable/core'
import { keyOf, MISS } from './Method.ts'
import type { Method, Setting, Subject } from './Method.ts'

export function storeOf({ pickables, indexed }: Pick<Subject, 'pickables' | 'indexed'>): PickingStore {
  const store = createPickingStore()
  for (const object of pickables) registerPickable(store, object, { indexed })
  return store
}

export function keyOfHit(hit: Hit | null): number {
  return hit ? keyOf(hit.object) + (hit.index ?? 0) : MISS
}

export function ourPicker({ renderer, scene, camera, subject }: Setting): Method {
  const layers = [{ scene, camera }]
  const picker = createPicker(storeOf(subject), { renderer, layers: () => layers })
  return {
    pick: (x, y) => keyOfHit(picker.pickSync(x + 0.5, y + 0.5)),
    dispose: () => picker.dispose(),
  }
}
