import type { IdRequest, PassResult } from '../backend/IdBuffer.ts'

/**
 * A query that is written once, to run with blocking reads or without. It yields the passes that it wants drawn
 * together, and gets their results back.
 */
export type Steps<Result> = Generator<IdRequest[], Result, PassResult[]>

/** Runs two queries side by side, so that both see the scene as it is at the call. */
export function* together<First, Second>(first: Steps<First>, second: Steps<Second>): Steps<[First, Second]> {
  let [one, other] = [first.next(), second.next()]
  while (!one.done || !other.done) {
    const own: IdRequest[] = one.done ? [] : one.value
    const results = yield [...own, ...(other.done ? [] : other.value)]
    if (!one.done) one = first.next(results.slice(0, own.length))
    if (!other.done) other = second.next(results.slice(own.length))
  }
  return [one.value, other.value]
}
