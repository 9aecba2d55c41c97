import { Model } from '@pickable/scenes/Model.tsx'
import { Suspense, useImperativeHandle } from 'react'
import type { Ref } from 'react'
import { Pickable, usePickingLayer } from 'react-three-pickable'
import type { Picker } from 'react-three-pickable'
import type { Case, Row, Table } from '../Case.ts'
import { rounded } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { idle, profiled, timed } from '../timing.ts'

const IDLE_FRAMES = 20

const TABLE: Table = {
  title: 'The first clicks on a loaded model',
  note: `Milliseconds, one sample each: pick() on a glTF bunny with a standard material, ${IDLE_FRAMES} frames after it has loaded.`,
}

function Layer({ ref }: { ref: Ref<Picker> }): null {
  const picker = usePickingLayer()
  useImperativeHandle(ref, () => picker, [picker])
  return null
}

async function timeClicks({ scene, show, frame }: FiberStage): Promise<Row[]> {
  const { default: url } = await import('@pmndrs/assets/models/bunny.glb.js')
  const picker: { current: Picker | null } = { current: null }
  show(
    <>
      <Layer ref={picker} />
      <ambientLight />
      <directionalLight position={[1, 2, 3]} />
      <Pickable id="bunny" position={[0, -5, 0]}>
        <Suspense>
          <Model url={url} name="bunny" color="tan" height={12} />
        </Suspense>
      </Pickable>
    </>,
  )
  for (const end = performance.now() + 30_000; !scene.getObjectByName('bunny'); await idle(20))
    if (performance.now() > end) throw new Error('The model did not load.')
  for (let count = 0; count < IDLE_FRAMES; count++) {
    frame()
    await idle(16)
  }

  const click = async (Click: string): Promise<Row> => {
    const start = performance.now()
    // Wrapped, so that only the call is timed and not its promise.
    const call = await timed(() => ({ pending: picker.current!.pick(WIDTH / 2, HEIGHT / 2) }))
    const hit = await call.result.pending
    const times = { 'The call blocks': rounded(call.time), 'Until the answer': rounded(performance.now() - start) }
    return { table: TABLE, cells: { Click, ...times, Hit: hit?.id ?? 'nothing' } }
  }
  return [await profiled(() => click('First')), await click('Second'), await click('Third')]
}

export function firstClickCases(): Case[] {
  return [{ name: 'click/first', run: () => onFiberStage(timeClicks) }]
}
