import { createRef, useImperativeHandle } from 'react'
import type { Ref } from 'react'
import { PickingLayer, usePicker } from 'react-three-pickable'
import type { Picker } from 'react-three-pickable'
import type { RunOptions } from '../Case.ts'
import type { FiberStage } from '../fiberStage.tsx'
import { idle, profiled } from '../timing.ts'
import { floorPicker, idPassPicker } from './idPasses.ts'
import { measure } from './measure.ts'
import type { Contest, Results } from './measure.ts'
import { keyOfHit } from './Method.ts'
import type { Setting } from './Method.ts'
import type { PickScene } from './PickScene.ts'
import { rayPicker } from './rays.ts'

const REST = 600

function PickerHandle({ ref }: { ref: Ref<Picker> }): null {
  const picker = usePicker()
  useImperativeHandle(ref, () => picker, [picker])
  return null
}

async function peersFor(setting: Setting, shown: PickScene): Promise<Contest['entrants']> {
  const { bvh, displacement, moves = false, without = [] } = shown
  const peers: Contest['entrants'][number][] = []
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
  const { content, rest = REST } = shown
  const picker = createRef<Picker>()
  const entrants: Contest['entrants'] = [
    ['Ours', () => ({ pick: (x, y) => keyOfHit(picker.current!.pickSync(x + 0.5, y + 0.5)) })],
    ['Raycaster', () => rayPicker(stage)],
    ['Floor', () => floorPicker(stage)],
    ...(options.peers ? await peersFor(stage, shown) : []),
  ]
  // The profiler starts before the mount, because starting it lets timers run.
  return profiled(async () => {
    stage.show(
      <>
        <PickingLayer />
        <PickerHandle ref={picker} />
        <ambientLight />
        <directionalLight position={[1, 2, 3]} />
        {content}
      </>,
    )
    // Effects may set state, as drei's do.
    if (rest > 0) await idle(50)
    stage.frame(0)
    return measure({ entrants, frame: (sample) => frameWithoutDraws(stage, sample), rest }, options)
  })
}
