import { internalsOf } from '../store/store.ts'
import type { Drag } from './Drag.ts'
import type { ClientPoint } from './HitSource.ts'
import { GestureQueue, modeOf } from './GestureQueue.ts'
import { RubberBand } from './RubberBand.ts'
import { isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

/** A marquee or a lasso from this press, if the options ask for one. */
export function regionDragFrom(context: PointerContext, press: PointerEvent, appDrags: () => boolean): Drag | null {
  const { dragSelect, dragSelectKey, dragSelectHidden, multiple } = context.options
  if (!dragSelect || multiple === false || isLocked(context)) return null
  if (dragSelectKey && !press[`${dragSelectKey}Key`]) return null
  const { registry, service } = internalsOf(context.store)
  let band: RubberBand | null = null
  let polygon: ClientPoint[] = [press]
  return {
    // A held key says what is meant. Without one, what is under the pointer comes first.
    declines: () => !dragSelectKey && !band && appDrags(),
    move(event) {
      const { clientX, clientY } = event
      if (dragSelect === 'lasso') polygon.push({ clientX, clientY })
      else polygon = [press, { clientX, clientY: press.clientY }, event, { clientX: press.clientX, clientY }]
      band ??= new RubberBand(context.element)
      band.show(polygon)
    },
    end(event) {
      band?.remove()
      const points = polygon.map((point) => context.source.fromClient(point))
      // People press a modifier before or during the drag, and may let it go just before the button.
      const mode = modeOf(event) === 'replace' ? modeOf(press) : modeOf(event)
      service(GestureQueue).enqueue(
        context,
        () => context.source.findInside(points, { includeHidden: dragSelectHidden }),
        (found, select) =>
          select(
            found.toSelection((record) => registry.ownsId(record)),
            mode,
          ),
      )
    },
    cancel: () => band?.remove(),
  }
}
