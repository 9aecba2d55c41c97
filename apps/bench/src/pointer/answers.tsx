import { PickingLayer } from 'react-three-pickable'
import type { Hit } from 'react-three-pickable'
import type { Row, RunOptions, Table } from '../Case.ts'
import { median, ratio, summary, SUMMARY_KEY } from '../figures.ts'
import { keyOfHit, MISS } from '../picking/Method.ts'
import { CLICK, click, drawFrame, eventsAt, MOVE, moveAndDraw, sampled } from './gestures.ts'
import type { Sample } from './gestures.ts'
import { STAGE_KEY } from './PointerStage.tsx'
import type { Aim, PointerStage } from './PointerStage.tsx'
import { TASK_CLOCK_KEY } from './TaskClock.ts'

const KEY =
  `${SUMMARY_KEY} ${TASK_CLOCK_KEY} ${STAGE_KEY} Each sample is at a new pixel that shows a mesh. Fiber has its handler ` +
  "on one group round the scene, and aims at the pixel's corner. Agreement is with the Raycaster."

const CLICKS: Table = {
  title: 'A real click',
  note: `A pointerdown, a pointerup and a click event, after a frame and a raycast. The answer is the selection. ${KEY}`,
}

const MOVES: Table = {
  title: 'A hover move, with a frame after each',
  note: `A pointermove event after a raycast. The frame is off the clock, but not our wait for an animation frame. ${KEY}`,
}

interface Turn extends Sample {
  key: number
  ray: Aim
  fiber: { time: number; key: number }
}

function cellsOf(turns: readonly Turn[], fiberHeading: string): Row['cells'] {
  const ours = turns.map(({ busy }) => busy)
  const rays = turns.map(({ ray }) => ray.time)
  const fibers = turns.map(({ fiber }) => fiber.time)
  const agreeing = (keyOf: (turn: Turn) => number): number =>
    turns.filter((turn) => keyOf(turn) === turn.ray.key).length
  return {
    'Ours, main thread': summary(ours),
    'Until our answer': summary(turns.map(({ elapsed }) => elapsed)),
    Raycaster: summary(rays),
    [fiberHeading]: summary(fibers),
    'Raycaster over ours': ratio(median(rays), median(ours)),
    'Fiber over ours': ratio(median(fibers), median(ours)),
    'Agree: ours, fiber': `${agreeing(({ key }) => key)}, ${agreeing(({ fiber }) => fiber.key)} of ${turns.length}`,
  }
}

export async function timeClicks(stage: PointerStage, options: RunOptions): Promise<Row> {
  stage.show(<PickingLayer onPick={stage.clock.answer} />)
  const turns = await sampled(options, async (): Promise<Turn> => {
    await drawFrame(stage, 1)
    const ray = await stage.aim()
    const sample = await click(stage, ray)
    const key = Number(stage.store.getState().selection[0]?.id ?? MISS)
    return { ...sample, key, ray, fiber: await stage.askFiber(eventsAt(ray, CLICK)) }
  })
  return { table: CLICKS, cells: cellsOf(turns, "Fiber's onClick") }
}

export async function timeMoves(stage: PointerStage, options: RunOptions): Promise<Row> {
  let key = MISS
  const onHover = (hit: Hit | null): void => {
    key = keyOfHit(hit)
    stage.clock.answer()
  }
  stage.show(<PickingLayer hover onHover={onHover} />)
  await drawFrame(stage, 0)
  const turns = await sampled(options, async (): Promise<Turn> => {
    const aim = await stage.aim()
    const sample = await moveAndDraw(stage, aim)
    // Again, since the frame has moved the scene.
    const ray = await stage.cast(aim.x, aim.y)
    return { ...sample, key, ray, fiber: await stage.askFiber(eventsAt(aim, MOVE)) }
  })
  return { table: MOVES, cells: cellsOf(turns, "Fiber's onPointerMove") }
}
