import { beforeEach, inject, type RunnerTask } from 'vitest'

export interface Sampling {
  seed: number
  /** Patterns of file names, and one in how many of such a file's tests runs. The first that matches counts. */
  rates: [pattern: string, every: number][]
}

declare module 'vitest' {
  interface ProvidedContext {
    sampling: Sampling
  }
}

const testsIn = (task: RunnerTask): RunnerTask[] => (task.type === 'suite' ? task.tasks.flatMap(testsIn) : [task])
const hashOf = (text: string): number => text.split('').reduce((hash, one) => (hash * 31 + one.charCodeAt(0)) >>> 0, 0)

beforeEach(({ task, skip }) => {
  const { seed, rates } = inject('sampling')
  const tests = testsIn(task.file)
  const [, rate = 1] = rates.find(([pattern]) => new RegExp(pattern).test(task.file.name)) ?? []
  // Each file and each target starts elsewhere, so that together they meet more kinds. Each file runs something.
  const start = seed + hashOf(`${task.file.projectName} ${task.file.name}`)
  skip((start + tests.indexOf(task)) % Math.min(rate, tests.length) !== 0, 'Not in this sample')
})
