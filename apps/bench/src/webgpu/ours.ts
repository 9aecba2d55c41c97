import { createPicker } from 'react-three-pickable/core'
import { webgpu } from 'react-three-pickable/webgpu'
import type { Method } from '../picking/Method.ts'
import { keyOfHit, storeOf } from '../picking/ours.ts'
import type { NodeSetting } from './NodeSetting.ts'

export function ourPicker({ renderer, scene, camera, subject }: NodeSetting): Method {
  const layers = [{ scene, camera }]
  const picker = createPicker(storeOf(subject), { renderer, layers: () => layers }, { backend: webgpu })
  return {
    pick: async (x, y) => keyOfHit(await picker.pick(x + 0.5, y + 0.5)),
    dispose: () => picker.dispose(),
  }
}
