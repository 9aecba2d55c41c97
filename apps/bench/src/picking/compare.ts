import { BatchedMesh, Points, Scene } from 'three'
import { createCamera, createRenderer, releaseRenderer, waitForGpu } from '../gpu.ts'
import { floorPicker, idPassPicker } from './idPasses.ts'
import { measure } from './measure.ts'
import type { Measurement } from './measure.ts'
import type { Method, Setting, Subject } from './Method.ts'
import { ourPicker } from './ours.ts'
import { bvhPicker, lastFrameRaycasterPicker, raycasterPicker } from './rays.ts'
import type { Column, Results } from './rows.ts'

type Entrant = [Column, (setting: Setting) => Method]

async function peersFor({ root, move }: Subject): Promise<Entrant[]> {
  const peers: Entrant[] = [['Raycaster', raycasterPicker]]
  if (move) peers.push(['Raycaster, last frame', lastFrameRaycasterPicker])
  peers.push(['Whole ID pass', (setting) => idPassPicker(setting, 'frame')])
  peers.push(['View offset', (setting) => idPassPicker(setting, 'pixel')])
  // Babylon has no batched mesh, and its picker does not tell the points of a cloud apart.
  if (!(root instanceof BatchedMesh || root instanceof Points))
    peers.push(['Babylon', (await import('./babylon.ts')).babylonPicker])
  return [...peers, ['three-mesh-bvh', bvhPicker]]
}

export async function comparePickers(subject: Subject, peers: boolean, rest: number): Promise<Results> {
  const renderer = createRenderer()
  const setting = { renderer, scene: new Scene().add(subject.root), camera: createCamera(), subject }
  try {
    renderer.render(setting.scene, setting.camera)
    waitForGpu(renderer)
    const results = new Map<Column, Measurement>()
    results.set('pickSync', await measure(() => ourPicker(setting), subject, rest))
    results.set('Floor', await measure(() => floorPicker(setting), { ...subject, move: undefined }))
    for (const [column, create] of peers ? await peersFor(subject) : [])
      results.set(column, await measure(() => create(setting), subject))
    return results
  } finally {
    releaseRenderer(renderer)
  }
}
