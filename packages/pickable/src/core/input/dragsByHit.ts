import type { Drag, DragSource } from './Drag.ts'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import { targetOf } from './isOnView.ts'
import { report } from './options.ts'
import { queryFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

/**
 * Holds a press until it is known what drags it. The moves of that time then go to the drag or, if there is none, back
 * to the page, where camera controls are waiting for them.
 */
function awaitedDrag(context: PointerContext, answer: Promise<Drag | null>): Drag {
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

/** A source of drags that depend on what is under the press. It waits for the GPU where it can. */
export function dragsByHit(
  dragOf: (context: PointerContext, press: PointerEvent, found: ResolvedHit) => Drag | null,
): DragSource {
  return (context, press, next) => {
    const { source } = context
    const query = queryFor(context, press)
    const decide = (found: ResolvedHit | null): Drag | null => (found && dragOf(context, press, found)) ?? next()
    if (source.findSync) return decide(source.findSync(...query))
    const failed = (error: unknown): null => (report(context.options, error), null)
    return awaitedDrag(
      context,
      source
        .find(...query)
        .catch(failed)
        .then(decide),
    )
  }
}
