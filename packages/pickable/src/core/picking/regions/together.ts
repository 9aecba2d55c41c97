import type { IdRequest } from '../../backend/Backend.ts'
import type { Steps } from '../steps.ts'

/** Runs two queries side by side, so that both see the scene as it is at the call. */
export function* together<First, Second>(first: Steps<First>, second: Steps<Second>): Steps<[First, Second]> {
  let [one, other] = [first.next(), second.next()]
  while (!one.done || !other.done) {
    const own: IdRequest[] = one.done ? [] : one.value
    const buffers = yield [...own, ...(other.done ? [] : other.value)]
    if (!one.done) one = first.next(buffers.slice(0, own.length))
    if (!other.done) other = second.next(buffers.slice(own.length))
  }
  return [one.value, other.value]
}
