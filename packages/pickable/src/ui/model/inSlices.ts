/** Work that yields after each small step. */
export type Steps<Result> = Generator<void, Result>

const SLICE_MS = 8
/** So that work of fewer steps always ends at once. */
const STEPS_PER_LOOK = 64

/** Starts the work now, and goes on in later tasks if it is long. Returns the function that stops it. */
export function inSlices<Result>(steps: Steps<Result>, onEnd: (result: Result) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const run = (): void => {
    const end = performance.now() + SLICE_MS
    for (let count = 1; count % STEPS_PER_LOOK !== 0 || performance.now() < end; count++) {
      const step = steps.next()
      if (step.done) return onEnd(step.value)
    }
    timer = setTimeout(run)
  }
  run()
  return () => clearTimeout(timer)
}
