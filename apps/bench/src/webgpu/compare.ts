import { Scene } from 'three'
import { createCamera } from '../gpu.ts'
import { measure } from '../picking/measure.ts'
import type { Measurement } from '../picking/measure.ts'
import type { Method } from '../picking/Method.ts'
import { raycasterPicker } from '../picking/rays.ts'
import { floorPicker, wholeFramePicker } from './idPasses.ts'
import { adapterOf, createNodeRenderer, waitForQueue } from './nodeRenderer.ts'
import type { NodeSetting, NodeSubject } from './NodeSetting.ts'
import { ourPicker } from './ours.ts'
import type { NodeColumn, NodeResults } from './rows.ts'

const REST = 1500

export async function compareOnWebGpu(subject: NodeSubject, peers: boolean): Promise<NodeResults> {
  const renderer = await createNodeRenderer()
  const setting = { renderer, scene: new Scene().add(subject.root), camera: createCamera(), subject }
  const startFrame = async (): Promise<void> => {
    renderer.updateFrame()
    if (!subject.compute) return
    void renderer.compute(subject.compute)
    await waitForQueue(renderer)
  }
  const inFrames = (create: (setting: NodeSetting) => Method) => (): Method => ({
    ...create(setting),
    prepare: startFrame,
  })
  try {
    await startFrame()
    renderer.render(setting.scene, setting.camera)
    await waitForQueue(renderer)
    const columns = new Map<NodeColumn, Measurement>()
    columns.set('pick', await measure(inFrames(ourPicker), subject, REST))
    columns.set('Floor', await measure(() => floorPicker(setting), {}))
    if (peers) {
      columns.set('Raycaster', await measure(inFrames(raycasterPicker), subject))
      columns.set('Whole ID pass', await measure(inFrames(wholeFramePicker), subject))
    }
    return { adapter: adapterOf(renderer), columns }
  } finally {
    await renderer.dispose()
  }
}
