import type { Drag } from './Drag.ts'
import { targetOf } from './isOnView.ts'
import { report } from './options.ts'
import type { PointerContext } from './PointerContext.ts'

/**
 * Holds a press until it is known what drags it. The moves of that time then go to the drag or, if there is none, back
 * to the page, where camera controls are waiting for them.
 */
export function awaitedDrag(context: PointerContext, answer: Promise<Drag | null>): Drag {
  let state: 'waiting' | 'answered' | 'cancelled' = 'waiting'
  let drag: Drag | null = null
  let release: PointerEvent | undefined
  const held: { event: PointerEvent; target: Element }[] = []
  answer
    .then((answered) => {
      if (state === 'cancelled') return
      state = 'answered'
      drag = answered?.declines?.() ? null : answered
      for (const { event, target } of held) {
        if (drag) drag.move(event)
        // After the release, the controls are no longer listening.
        else if (!release) target.dispatchEvent(new PointerEvent(event.type, event))
      }
      if (release) drag?.end(release)
    })
    .catch((error) => report(context.options, error))
  return {
    declines: () => state === 'answered' && (!drag || drag.declines?.() === true),
    move: (event) => (drag ? drag.move(event) : void held.push({ event, target: targetOf(event) })),
    end: (event) => (drag ? drag.end(event) : void (release = event)),
    cancel: () => (drag ? drag.cancel() : void (state = 'cancelled')),
  }
}
