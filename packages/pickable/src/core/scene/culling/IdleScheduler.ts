const SLICE_MS = 4
/** Data that changes again within this time is taken to be animated, and nothing is built for it. */
const SETTLE_MS = 250

export interface Job {
  /** Yields after every fraction of a millisecond of work. */
  steps: Iterator<void>
  isStillWanted(): boolean
}

/** Runs long jobs a few milliseconds at a time. */
export class IdleScheduler {
  private readonly jobs = new Set<Job & { notBefore: number }>()
  private timer: ReturnType<typeof setTimeout> | undefined

  get isIdle(): boolean {
    return this.jobs.size === 0
  }

  add(job: Job): void {
    this.jobs.add({ ...job, notBefore: performance.now() + SETTLE_MS })
    this.timer ??= setTimeout(this.work, SETTLE_MS)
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
      let done = !job.isStillWanted()
      while (!done && job.notBefore <= start && performance.now() < start + SLICE_MS)
        done = job.steps.next().done === true
      if (!done) {
        this.timer = setTimeout(this.work, job.notBefore - start)
        return
      }
      this.jobs.delete(job)
    }
  }
}
