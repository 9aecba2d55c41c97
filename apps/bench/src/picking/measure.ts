import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { idle, profiled, timed, withinBudget } from '../timing.ts'
import type { Timed } from '../timing.ts'
import type { Method, Moving } from './Method.ts'

const SAMPLES = 200
const WARM_UP_PICKS = 20
const BUDGET = 1500

export interface Measurement {
  /** From nothing to the first answer. */
  first: number
  times: number[]
  hits: number[]
}

/** Every method gets the same pixels and the same state of the scene for the same sample. */
function pickerOfSamples(method: Method, subject: Moving, seed: number): (sample: number) => Promise<Timed<number>> {
  const random = seededRandom(seed)
  return async (sample) => {
    const [x, y] = [Math.floor(random() * WIDTH), Math.floor(random() * HEIGHT)]
    subject.move?.(sample)
    await method.prepare?.()
    return timed(() => method.pick(x, y))
  }
}

/** `rest` is the idle time that our picker gets for building its culling data on timers. Peers get none. */
export async function measure(create: () => Method, subject: Moving, rest: number = 0): Promise<Measurement> {
  const isOurs = rest > 0
  const { time: setUp, result: method } = await timed(create)
  try {
    const firstPick = (await timed(() => method.pick(WIDTH / 2 + 100, HEIGHT / 2))).time
    // A peer that takes seconds is warm after one pick, and more of them would only lengthen the run.
    const isSlow = !isOurs && firstPick > 1000
    const warmUp = pickerOfSamples(method, subject, 2)
    for (const sample of withinBudget(1, isSlow ? 0 : WARM_UP_PICKS, isOurs ? 2 * BUDGET : BUDGET / 5))
      await warmUp(sample)
    await idle(rest)

    const pick = pickerOfSamples(method, subject, 3)
    const samples: Timed<number>[] = []
    const collect = async (): Promise<void> => {
      for (const sample of withinBudget(isSlow ? 2 : 3, SAMPLES, isOurs ? 2 * BUDGET : BUDGET))
        samples.push(await pick(sample))
    }
    await (isOurs ? profiled(collect) : collect())
    return {
      first: setUp + firstPick,
      times: samples.map(({ time }) => time),
      hits: samples.map(({ result }) => result),
    }
  } finally {
    method.dispose?.()
  }
}
