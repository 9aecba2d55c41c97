import { createPicker, createPickingStore, registerPickable } from 'react-three-pickable/core'
import { keyOf, MISS } from './Method.ts'
import type { Method, Setting } from './Method.ts'

export function ourPicker({ renderer, scene, camera, subject }: Setting): Method {
  const store = createPickingStore()
  for (const object of subject.pickables) registerPickable(store, object, { indexed: subject.indexed })
  const layers = [{ scene, camera }]
  const picker = createPicker(store, { renderer, layers: () => layers })
  return {
    pick(x, y) {
      const hit = picker.pickSync(x + 0.5, y + 0.5)
      return hit ? keyOf(hit.object) + (hit.index ?? 0) : MISS
    },
    dispose: () => picker.dispose(),
  }
}
