import type { Row, RunOptions } from './Case.ts'
import { allCases } from './cases/allCases.ts'
import { connectForm } from './form.ts'
import { describeMachine } from './gpu.ts'
import { markdownOf } from './markdown.ts'

/** What the form and the command line both drive. */
export interface Bench {
  names(filters: readonly string[], large: boolean): string[]
  run(name: string, options: RunOptions): Promise<Row[]>
  machine(): string
  hasWebGpu(): Promise<boolean>
  markdown(rows: readonly Row[]): string
}

declare global {
  interface Window {
    bench: Bench
    /** Supplied by the command line under `--profile`. */
    /** The size of the JavaScript heap after a collection. */
    heapBytes?: () => Promise<number>
    setProfiling?: (on: boolean, withLaterTasks?: boolean) => Promise<void>
  }
}

window.bench = {
  names: (filters, large) =>
    allCases()
      .filter((each) => large || !each.large)
      .map(({ name }) => name)
      .filter((name) => filters.length === 0 || filters.some((filter) => `${name}$`.includes(filter))),
  run: (name, options) =>
    allCases()
      .find((each) => each.name === name)!
      .run(options),
  machine: describeMachine,
  hasWebGpu: async () => Boolean(await navigator.gpu?.requestAdapter()),
  markdown: markdownOf,
}
connectForm()
