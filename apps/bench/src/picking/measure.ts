import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import type { RunOptions } from '../Case.ts'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { clocked, idle, nextTask, timed } from '../timing.ts'
import type { Method } from './Method.ts'
import type { PickScene } from './PickScene.ts'

export type Column = 'Ours' | 'Raycaster' | 'Floor' | 'three-mesh-bvh' | 'View offset' | 'Whole ID pass' | 'Babylon'

export interface Measurement {
  /** From nothing to the first answer. */
  first: number
  times: number[]
  hits: number[]
}

export type Results = ReadonlyMap<Column, Measurement>

export type Entrant = readonly [Column, () => Method]

export interface Contest extends Pick<PickScene, 'rest' | 'area'> {
  /** Ours and the Raycaster come first. */
  entrants: readonly Entrant[]
  /** Moves the scene and draws a frame, off the clock. */
  frame(sample: number): void | Promise<void>
}

interface Runner extends Measurement {
  column: Column
  method: Method
}

/** Rounds stop at `most`, or after `least` once `time` is spent. Any other method drops out once it has used `peerTime`. */
interface Budget {
  least: number
  most: number
  time: number
  peerTime: number
}

const REST = 600
const WARM_UP: Budget = { least: 1, most: 15, time: 500, peerTime: 100 }
const FULL: Budget = { least: 10, most: 100, time: 3000, peerTime: 800 }
const QUICK: Budget = { least: 5, most: 50, time: 1500, peerTime: 800 }

/** The methods take turns on each seeded pixel, after one frame, and each follows a raycast that cools the caches. */
async function takeTurns(runners: Runner[], contest: Contest, budget: Budget, seed: number): Promise<void> {
  const { frame, rest, area: [width, height] = [WIDTH, HEIGHT] } = contest
  const random = seededRandom(seed)
  const isWarmUp = budget === WARM_UP
  const ray = runners.find(({ column }) => column === 'Raycaster')!
  // A peer that takes seconds is warm after its first pick.
  const spent = new Map(runners.map((runner) => [runner, isWarmUp ? runner.first / 10 : 0]))
  let end = performance.now() + budget.time
  for (const runner of runners) Object.assign(runner, { times: [], hits: [] })

  for (let sample = 0; sample < budget.most && (sample < budget.least || performance.now() < end); sample++) {
    const x = Math.floor(WIDTH / 2 + (random() - 0.5) * width)
    const y = Math.floor(HEIGHT / 2 + (random() - 0.5) * height)
    const pickWith = async (runner: Runner): Promise<void> => {
      const clock = runner.column === 'Ours' && !isWarmUp ? timed : clocked
      const { time, result } = await clock(() => runner.method.pick(x, y))
      runner.times.push(time)
      runner.hits.push(result)
    }
    if (rest !== 0) await nextTask()
    await frame(sample)
    await pickWith(ray)
    for (const runner of runners) {
      if (runner.column === 'Ours') await pickWith(runner)
      else if (runner !== ray && (spent.get(runner)! < budget.peerTime || (!isWarmUp && sample < 2))) {
        const start = performance.now()
        runner.method.prepare?.()
        void ray.method.pick(x, y)
        await pickWith(runner)
        // A peer's turn, with its cooling, comes out of its own budget and does not shorten ours.
        const turn = performance.now() - start
        spent.set(runner, spent.get(runner)! + turn)
        end += turn
      }
    }
  }
}

export async function measure(contest: Contest, { quick }: RunOptions): Promise<Results> {
  const runners: Runner[] = []
  try {
    for (const [column, create] of contest.entrants) {
      const { time, result: method } = await clocked(create)
      const runner = { column, method, first: time, times: [], hits: [] }
      runners.push(runner)
      runner.first += (await clocked(() => method.pick(WIDTH / 2 + 100, HEIGHT / 2))).time
    }
    // Once to show our picker the scene, and again to warm the code that it runs after its idle work.
    await takeTurns(runners.slice(0, 2), contest, WARM_UP, 1)
    if (contest.rest !== 0) await idle(contest.rest ?? REST)
    await takeTurns(runners, contest, WARM_UP, 2)
    await takeTurns(runners, contest, quick ? QUICK : FULL, 3)
    return new Map(runners.map(({ column, first, times, hits }) => [column, { first, times, hits }]))
  } finally {
    for (const { method } of runners) method.dispose?.()
  }
}
