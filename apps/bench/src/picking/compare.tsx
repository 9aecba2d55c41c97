import { createRef } from 'react'
import type { Picker } from 'react-three-pickable'
import type { RunOptions } from '../Case.ts'
import type { FiberStage } from '../fiberStage.tsx'
import { idle, profiled } from '../timing.ts'
import { App } from './App.tsx'
import { floorPicker, idPassPicker } from './idPasses.ts'
import { measure } from './measure.ts'
import type { Entrant, Results } from './measure.ts'
import { keyOfHit } from './Method.ts'
import type { Setting } from './Method.ts'
import type { PickScene } from './PickScene.ts'
import { rayPicker } from './rays.ts'

async function peersFor(setting: Setting, shown: PickScene): Promise<Entrant[]> {
  const { bvh, displacement, moves = false, without = [] } = shown
  const peers: Entrant[] = []
  if (bvh) peers.push(['three-mesh-bvh', () => rayPicker(setting, bvh(setting.scene))])
  if (!without.includes('ID passes'))
    peers.push(
      ['View offset', () => idPassPicker(setting, 'pixel', displacement)],
      ['Whole ID pass', () => idPassPicker(setting, 'frame', displacement)],
    )
  if (!without.includes('Babylon')) {
    const { babylonPicker } = await import('./babylon.ts')
    peers.push(['Babylon', () => babylonPicker(setting, moves)])
  }
  return peers
}

/** All that a frame does on the CPU, with its uploads, but no draw calls: in software those can take a second. */
function frameWithoutDraws({ renderer, frame }: FiberStage, time: number): void {
  const { renderBufferDirect } = renderer
  renderer.renderBufferDirect = () => {}
  frame(time)
  renderer.renderBufferDirect = renderBufferDirect
}

export async function comparePickers(stage: FiberStage, shown: PickScene, options: RunOptions): Promise<Results> {
  const { content, rest, area } = shown
  const picker = createRef<Picker>()
  const entrants: Entrant[] = [
    ['Ours', () => ({ pick: (x, y) => keyOfHit(picker.current!.pickSync(x + 0.5, y + 0.5)) })],
    ['Raycaster', () => rayPicker(stage)],
    ['Floor', () => floorPicker(stage)],
    ...(options.peers ? await peersFor(stage, shown) : []),
  ]
  // The profiler starts before the mount, because starting it lets timers run.
  return profiled(async () => {
    stage.show(<App pickerRef={picker}>{content}</App>)
    // Effects may set state, as drei's do.
    if (rest !== 0) await idle(50)
    stage.frame(0)
    return measure({ entrants, frame: (sample) => frameWithoutDraws(stage, sample), rest, area }, options)
  })
}
