import { warn } from '../../errors.ts'
import type * as Searches from './clusters/searches.ts'

const SLICE_MS = 4
/** Data that changes again within this time is taken to be animated, and nothing is built for it. */
const SETTLE_MS = 250

export interface Job {
  /** Yields after every fraction of a millisecond of work. */
  run(searches: typeof Searches): Iterator<void>
  isStillWanted(): boolean
}

/** Runs long jobs a few milliseconds at a time. Their code is loaded with the first. */
export class IdleScheduler {
  private readonly jobs = new Set<Job & { notBefore: number; steps?: Iterator<void> }>()
  private searches: typeof Searches | undefined
  private loading: Promise<void> | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  get isIdle(): boolean {
    return this.jobs.size === 0
  }

  add(job: Job): void {
    this.jobs.add({ ...job, notBefore: performance.now() + SETTLE_MS })
    this.loading ??= import('./clusters/searches.ts').then(
      (searches) => void (this.searches = searches),
      (cause) => warn('Picks of large objects stay slow, because a part of the library did not load.', cause),
    )
    void this.loading.then(() => (this.timer ??= setTimeout(this.work)))
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    this.jobs.clear()
  }

  private readonly work = (): void => {
    const start = performance.now()
    this.timer = undefined
    for (const job of this.jobs) {
      let done = !this.searches || !job.isStillWanted()
      while (!done && job.notBefore <= start && performance.now() < start + SLICE_MS)
        done = (job.steps ??= job.run(this.searches!)).next().done === true
      if (!done) return void (this.timer = setTimeout(this.work, job.notBefore - start))
      this.jobs.delete(job)
    }
  }
}
