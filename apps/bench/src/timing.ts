export interface Timed<Result> {
  time: number
  result: Result
}

/** Times work that a profile should leave out. */
export async function clocked<Result>(work: () => Result | Promise<Result>): Promise<Timed<Result>> {
  const start = performance.now()
  const pending = work()
  const result = pending instanceof Promise ? await pending : pending
  return { time: performance.now() - start, result }
}

/** The profiler keeps only the stacks below a function of this name. */
export function timed<Result>(work: () => Result | Promise<Result>): Promise<Timed<Result>> {
  return clocked(work)
}

/** Counts up to `most` samples, but stops after `least` once the time is spent. */
export function* withinBudget(least: number, most: number, milliseconds: number): Generator<number> {
  const end = performance.now() + milliseconds
  for (let sample = 0; sample < most && (sample < least || performance.now() < end); sample++) yield sample
}

export function idle(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds))
}

/** Unlike a timer, a message is never held back by 4 ms. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

/**
 * Records a CPU profile of the work when the command line asked for one. Later tasks and microtasks have no `timed` on
 * their stacks, so `withLaterTasks` keeps all that is not `clocked`.
 */
export async function profiled<Result>(work: () => Promise<Result>, withLaterTasks?: boolean): Promise<Result> {
  await window.setProfiling?.(true)
  const result = await work()
  await window.setProfiling?.(false, withLaterTasks)
  return result
}
