import { nextTask } from '../timing.ts'
import { prototypeOf, wrapMethods } from './wrapMethods.ts'
import type { Call } from './wrapMethods.ts'

/** Longer than any chain of promises that a pick makes. `untilAnswer` checks that. */
const MICROTASK_TURNS = 100
const PATIENCE_MS = 60_000

export const TASK_CLOCK_KEY =
  'Our main-thread time is the sum of the dispatch and of every timer, animation frame and WebGPU promise that follows ' +
  'from it until the answer, each with its microtasks. Waiting for the GPU between them is left out.'

/** Adds up the main thread's time for some work and for the later tasks that it causes. */
export class TaskClock {
  private spent = 0
  private since = 0
  /** How many stretches are still waiting for their microtasks to end. */
  private open = 0
  private heard?: () => void
  private readonly restores: (() => void)[]

  constructor() {
    const follow = (callback: unknown): unknown => {
      if (this.open === 0) return callback
      return (...args: unknown[]) => this.run(() => (callback as Call)(...args))
    }
    const followPromise = (promise: Promise<unknown>): unknown =>
      new Promise((resolve, reject) => promise.then(follow(resolve) as Call, reject))
    const scheduling =
      (original: Call): Call =>
      (callback, ...rest) =>
        original.call(window, follow(callback), ...rest)
    const promising = (original: Call): Call =>
      function (...args) {
        return followPromise(original.apply(this, args) as Promise<unknown>)
      }
    this.restores = [
      wrapMethods(window, ['setTimeout', 'requestAnimationFrame'], scheduling),
      wrapMethods(prototypeOf('GPUBuffer'), ['mapAsync'], promising),
      wrapMethods(prototypeOf('GPUDevice'), ['popErrorScope'], promising),
    ]
  }

  /** For the handler that gets the answer. */
  readonly answer = (): void => this.heard?.()

  /** Milliseconds on the main thread, and in all, from the start of the work until `answer` is called. */
  async untilAnswer(work: () => unknown): Promise<{ busy: number; elapsed: number }> {
    let timer: ReturnType<typeof setTimeout> | undefined
    const answered = new Promise<void>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('The pointer got no answer.')), PATIENCE_MS)
      this.heard = () => (this.open > 0 ? resolve() : reject(new Error('The answer came in a task off the clock.')))
    })
    this.spent = 0
    const start = performance.now()
    this.run(work)
    await answered
    const elapsed = performance.now() - start
    await nextTask()
    clearTimeout(timer)
    return { busy: this.spent, elapsed }
  }

  /** The same for work that is done when it returns. */
  async alone(work: () => unknown): Promise<number> {
    const { busy } = await this.untilAnswer(() => {
      work()
      this.answer()
    })
    return busy
  }

  dispose(): void {
    for (const restore of this.restores) restore()
  }

  private run(work: () => unknown): void {
    if (this.open++ === 0) this.since = performance.now()
    try {
      work()
    } finally {
      void this.stopAfterMicrotasks()
    }
  }

  private async stopAfterMicrotasks(): Promise<void> {
    for (let turn = 0; turn < MICROTASK_TURNS; turn++) await undefined
    if (--this.open === 0) this.spent += performance.now() - this.since
  }
}
