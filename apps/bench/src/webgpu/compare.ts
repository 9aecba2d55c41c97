import { Scene } from 'three'
import type { RunOptions } from '../Case.ts'
import { createCamera } from '../gpu.ts'
import { measure } from '../picking/measure.ts'
import type { Contest } from '../picking/measure.ts'
import { rayPicker } from '../picking/rays.ts'
import { profiled } from '../timing.ts'
import { floorPicker, wholeFramePicker } from './idPasses.ts'
import { adapterOf, createNodeRenderer, waitForQueue } from './nodeRenderer.ts'
import type { NodeSubject } from './NodeSetting.ts'
import { ourPicker } from './ours.ts'
import type { NodeResults } from './rows.ts'

const REST = 2500

export async function compareOnWebGpu(subject: NodeSubject, options: RunOptions): Promise<NodeResults> {
  const renderer = await createNodeRenderer()
  const setting = { renderer, scene: new Scene().add(subject.root), camera: createCamera(), subject }
  const frame = async (sample: number): Promise<void> => {
    subject.move?.(sample)
    setting.scene.updateMatrixWorld()
    renderer.updateFrame()
    if (!subject.compute) return
    void renderer.compute(subject.compute)
    await waitForQueue(renderer)
  }
  const entrants: Contest['entrants'][number][] = [
    ['Ours', () => ourPicker(setting)],
    ['Raycaster', () => rayPicker(setting)],
    ['Floor', () => floorPicker(setting)],
  ]
  if (options.peers) entrants.push(['Whole ID pass', () => wholeFramePicker(setting)])
  try {
    await frame(0)
    renderer.render(setting.scene, setting.camera)
    await waitForQueue(renderer)
    const results = await profiled(() => measure({ entrants, frame, rest: REST }, options))
    return { adapter: adapterOf(renderer), results }
  } finally {
    await renderer.dispose()
  }
}
