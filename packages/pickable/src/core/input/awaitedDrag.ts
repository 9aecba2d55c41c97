import type { Drag } from './Drag.ts'
import { HeldEvents } from './HeldEvents.ts'
import { report } from './options.ts'
import { pageOf } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

/**
 * Holds a press until it is known what drags it. The moves of that time then go to the drag or, if there is none, back
 * to the page, where camera controls are waiting for them.
 */
export function awaitedDrag(context: PointerContext, offer: Promise<Drag | undefined>): Drag {
  /** `undefined` until the answer has come, and `null` if that is no drag. */
  let drag: Drag | null | undefined
  let cancelled = false
  const held = new HeldEvents(pageOf(context.element))
  // The offer may be waiting for a read of its own.
  const answer = offer.then((given) => given?.answer ?? given)
  const answered = answer
    .then((given) => {
      if (cancelled) return
      drag = given && !given.declines?.() ? given : null
      if (drag) for (const move of held.moves) drag.move(move)
      else held.passMoves()
    })
    .catch((error) => {
      drag ??= null
      report(context.options, error)
    })
    .finally(held.passRelease)
  return {
    answer,
    declines: () => drag === null || drag?.declines?.(),
    move(event) {
      if (drag) drag.move(event)
      else held.addMove(event)
    },
    end(event) {
      if (drag !== undefined) return drag?.end(event)
      held.addRelease(event)
      return answered.then(() => drag?.end(event))
    },
    cancel() {
      cancelled = true
      drag?.cancel()
    },
    caughtUp: () => drag?.caughtUp?.(),
  }
}
