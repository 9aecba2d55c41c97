import { createPicker, createPickingStore, registerPickable } from 'react-three-pickable/core'
import { webgpu } from 'react-three-pickable/webgpu'
import { keyOfHit } from '../picking/Method.ts'
import type { Method } from '../picking/Method.ts'
import type { NodeSetting } from './NodeSetting.ts'

export function ourPicker({ renderer, scene, camera, subject }: NodeSetting): Method {
  const store = createPickingStore()
  for (const object of subject.pickables) registerPickable(store, object, { indexed: subject.indexed })
  const layers = [{ scene, camera }]
  const picker = createPicker(store, { renderer, layers: () => layers }, { backend: webgpu })
  return {
    pick: async (x, y) => keyOfHit(await picker.pick(x + 0.5, y + 0.5)),
    dispose: () => picker.dispose(),
  }
}
