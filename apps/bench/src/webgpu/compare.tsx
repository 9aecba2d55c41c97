import { createRef } from 'react'
import type { Picker } from 'react-three-pickable'
import { webgpu } from 'react-three-pickable/webgpu'
import type { RunOptions } from '../Case.ts'
import { createFiberRoot } from '../fiberRoot.tsx'
import { App } from '../picking/App.tsx'
import { measure } from '../picking/measure.ts'
import type { Entrant } from '../picking/measure.ts'
import { keyOfHit } from '../picking/Method.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { rayPicker } from '../picking/rays.ts'
import { profiled } from '../timing.ts'
import { floorPicker, wholeFramePicker } from './idPasses.ts'
import { adapterOf, createNodeRenderer, waitForQueue } from './nodeRenderer.ts'
import type { NodeResults } from './rows.ts'

export async function compareOnWebGpu({ content, rest, area }: PickScene, options: RunOptions): Promise<NodeResults> {
  const renderer = await createNodeRenderer()
  const { scene, camera, show, advance, unmount } = await createFiberRoot(renderer, webgpu)
  const setting = { renderer, scene, camera }
  const picker = createRef<Picker>()
  const entrants: Entrant[] = [
    ['Ours', () => ({ pick: async (x, y) => keyOfHit(await picker.current!.pick(x + 0.5, y + 0.5)) })],
    ['Raycaster', () => rayPicker(setting)],
    ['Floor', () => floorPicker(setting)],
  ]
  if (options.peers) entrants.push(['Whole ID pass', () => wholeFramePicker(setting)])

  const frame = (time: number, draws: boolean = false): Promise<void> => {
    renderer.updateFrame()
    if (!draws) renderer.setRenderObjectFunction(() => {})
    advance(time)
    renderer.setRenderObjectFunction(null)
    return waitForQueue(renderer)
  }
  try {
    show(<App pickerRef={picker}>{content}</App>)
    await frame(0, true)
    const results = await profiled(() => measure({ entrants, frame, rest, area }, options))
    return { adapter: adapterOf(renderer), results }
  } finally {
    unmount()
    await renderer.dispose()
  }
}
