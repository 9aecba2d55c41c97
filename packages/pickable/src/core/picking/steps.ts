import type { IdBuffer, IdRequest } from '../backend/Backend.ts'
import type { PickList } from './PickList.ts'
import type { ViewPicker } from './ViewPicker.ts'

/**
 * A query that is written once, to run with blocking reads or without. It yields the passes that it wants drawn
 * together, and gets their buffers back.
 */
export type Steps<Result> = Generator<IdRequest[], Result, IdBuffer[]>

export type ReadSteps = (request: IdRequest) => Steps<IdBuffer>

/** The first passes are drawn at the call. */
export async function runSteps<Result>(picker: ViewPicker, steps: Steps<Result>): Promise<Result> {
  let step = picker.guarded(() => steps.next())
  while (!step.done) {
    const buffers = await Promise.all(step.value.map((request) => picker.read(request)))
    // The layer may have gone since.
    picker.frame()
    step = picker.guarded(() => steps.next(buffers))
  }
  return step.value
}

/** Only for a backend that can block. */
export function runStepsSync<Result>(picker: ViewPicker, steps: Steps<Result>): Result {
  return picker.guarded(() => {
    let step = steps.next()
    while (!step.done) step = steps.next(step.value.map((request) => picker.readSync(request)))
    return step.value
  })
}

/** Reads the list, or a request that was made from it. */
export function* idsIn(list: PickList, request: IdRequest = list.request()): Steps<IdBuffer> {
  return list.readSteps ? yield* list.readSteps(request) : (yield [request])[0]!
}

/** Whether picks must wait for code that is on its way. Listing a scene can make this true. */
export function awaitsExtension({ registry }: ViewPicker): boolean {
  return !!registry.needsExtension && !registry.extension
}
