import type { Drag } from './Drag.ts'
import { targetOf } from './isOnView.ts'
import { report } from './options.ts'
import type { PointerContext } from './PointerContext.ts'

/**
 * Holds a press until it is known what drags it. The moves of that time then go to the drag or, if there is none, back
 * to the page, where camera controls are waiting for them.
 */
export function awaitedDrag(context: PointerContext, answer: Promise<Drag | undefined>): Drag {
  /** `undefined` until the answer has come, and `null` if that is no drag. */
  let drag: Drag | null | undefined
  let cancelled = false
  let released = false
  const held: [event: PointerEvent, target: Element][] = []
  const answered = answer
    .then((given) => {
      if (cancelled) return
      drag = given && !given.declines?.() ? given : null
      for (const [event, target] of held) {
        if (drag) drag.move(event)
        // After the release, the controls are no longer listening.
        else if (!released) target.dispatchEvent(new PointerEvent(event.type, event))
      }
    })
    .catch((error) => {
      drag ??= null
      report(context.options, error)
    })
  return {
    declines: () => drag === null || drag?.declines?.(),
    move(event) {
      if (drag) drag.move(event)
      else held.push([event, targetOf(event)])
    },
    end(event) {
      released = true
      return drag ? drag.end(event) : answered.then(() => drag?.end(event))
    },
    cancel() {
      cancelled = true
      drag?.cancel()
    },
    caughtUp: () => drag?.caughtUp?.(),
  }
}
