import type { ReactNode } from 'react'
import { PickingLayer } from 'react-three-pickable'
import type { Row, RunOptions, Table } from '../Case.ts'
import { median, percentile, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import { clocked, idle, timed } from '../timing.ts'
import { drawFrame, moveAndDraw, sampled, SMALL_STEP } from './gestures.ts'
import { STAGE_KEY } from './PointerStage.tsx'
import type { PointerStage } from './PointerStage.tsx'
import { TASK_CLOCK_KEY } from './TaskClock.ts'

const FRAMES = 6
/** Milliseconds in which a layer that has just mounted compiles its shaders. */
const SETTLING = 250

const TABLE: Table = {
  title: 'A frame with the layer, over one without',
  note:
    `${SUMMARY_KEY} The three take turns on the same meshes, each with two frames and a pause off the clock and then ${FRAMES} on it. A ` +
    "ratio is the median of the rounds' ratios, with their quartiles. With hover, the pointer moves before each frame, " +
    `and the move and the read are included. ${TASK_CLOCK_KEY} ${STAGE_KEY}`,
}

type Round = Record<'without' | 'mounted' | 'hovering', number[]>

export async function timeFrames(stage: PointerStage, options: RunOptions): Promise<Row> {
  const still = async (clockFrame: typeof clocked): Promise<number> => {
    await stage.aim()
    const time = await stage.clock.alone(() => clockFrame(() => stage.advance(SMALL_STEP)))
    await clocked(stage.finish)
    return time
  }
  const moving = async (): Promise<number> => {
    const { busy, frame } = await moveAndDraw(stage, await stage.aim(), timed)
    return busy + frame
  }
  const turn = async (layer: ReactNode, sample: () => Promise<number>): Promise<number[]> => {
    await clocked(() => stage.show(layer))
    await sample()
    await idle(SETTLING)
    const times: number[] = []
    for (let count = 0; count <= FRAMES; count++) times.push(await sample())
    return times.slice(1)
  }
  const round = async (): Promise<Round> => ({
    without: await turn(null, () => still(clocked)),
    mounted: await turn(<PickingLayer />, () => still(timed)),
    hovering: await turn(<PickingLayer hover onHover={stage.clock.answer} />, moving),
  })

  stage.show(null)
  await drawFrame(stage, 0)
  const rounds = await sampled(options, round, 10_000)
  const sum = (times: number[]): number => times.reduce((a, b) => a + b)
  const times = (kind: keyof Round): string => summary(rounds.flatMap((each) => each[kind]))
  const overWithout = (kind: keyof Round): string => {
    const ratios = rounds.map((each) => sum(each[kind]) / sum(each.without))
    return `${rounded(median(ratios))}x (${rounded(percentile(ratios, 0.25))} to ${rounded(percentile(ratios, 0.75))})`
  }
  const cells = {
    Without: times('without'),
    'With the layer': times('mounted'),
    'With hover': times('hovering'),
    'Layer over without': overWithout('mounted'),
    'Hover over without': overWithout('hovering'),
  }
  return { table: TABLE, cells }
}
