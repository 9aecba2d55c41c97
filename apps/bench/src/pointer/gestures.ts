import type { RunOptions } from '../Case.ts'
import { mouseEvent } from '../mouse.ts'
import { clocked, idle, profiled, timed, withinBudget } from '../timing.ts'
import type { Aim, PointerStage } from './PointerStage.tsx'

export const CLICK = ['pointerdown', 'pointerup', 'click']
export const MOVE = ['pointermove']

/** Under a pixel of motion, so that what the pointer was aimed at stays within its radius. */
export const SMALL_STEP = 0.1

export interface Sample {
  /** Ours on the main thread. */
  busy: number
  /** From the first event to our answer. */
  elapsed: number
}

/** At the centre of the pixel, where the Raycaster aims. */
export function eventsAt({ x, y }: Aim, types: readonly string[]): PointerEvent[] {
  return types.map((type) => mouseEvent(type, x + 0.5, y + 0.5))
}

/** A frame off the clock. */
export async function drawFrame(stage: PointerStage, seconds: number): Promise<void> {
  await clocked(() => {
    stage.advance(seconds)
    return stage.finish()
  })
}

export function click({ clock, canvas }: PointerStage, aim: Aim): Promise<Sample> {
  const sent = eventsAt(aim, CLICK)
  return clock.untilAnswer(() => timed(() => sent.forEach((event) => canvas.dispatchEvent(event))))
}

/** A move, a frame and hover's read. The frame's own time is given apart. `onHover` must call the clock's `answer`. */
export async function moveAndDraw(
  stage: PointerStage,
  aim: Aim,
  clockFrame: typeof clocked = clocked,
): Promise<Sample & { frame: number }> {
  const [move] = eventsAt(aim, MOVE)
  let [frame, apart] = [0, 0]
  const { busy, elapsed } = await stage.clock.untilAnswer(() => {
    void timed(() => stage.canvas.dispatchEvent(move!))
    const start = performance.now()
    void clockFrame(() => stage.advance(SMALL_STEP))
    frame = performance.now() - start
    void clocked(stage.finish)
    apart = performance.now() - start
  })
  return { busy: busy - apart, elapsed: elapsed - apart, frame }
}

/** Warms up before and after a rest for idle work, and then takes samples for as long as the options allow. */
export async function sampled<Result>(
  { quick }: RunOptions,
  sample: () => Promise<Result>,
  milliseconds: number = 5000,
): Promise<Result[]> {
  const take = async (least: number, most: number, time: number): Promise<Result[]> => {
    const results: Result[] = []
    for (const _ of withinBudget(least, most, time)) results.push(await sample())
    return results
  }
  await take(1, 1, 0)
  await idle(600)
  await take(1, 15, 1500)
  return profiled(() => (quick ? take(3, 100, milliseconds) : take(10, 400, 4 * milliseconds)), true)
}
