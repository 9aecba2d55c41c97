import { internalsOf } from '../store/store.ts'
import { fromClient } from '../view.ts'
import { Commits, modeOf } from './Commits.ts'
import { RubberBand } from './RubberBand.ts'
import { isLocked } from './Surface.ts'
import type { ClientPoint, Drag, Surface } from './Surface.ts'

/** A marquee or a lasso from this press, if the options ask for one. */
export function regionDragFrom(surface: Surface, press: PointerEvent): Drag | null {
  const { dragSelect, dragSelectKey, dragSelectHidden, multiple } = surface.options
  if (!dragSelect || multiple === false || isLocked(surface)) return null
  if (dragSelectKey && !press[`${dragSelectKey}Key`]) return null
  const { registry, service } = internalsOf(surface.store)
  let band: RubberBand | null = null
  let outline: ClientPoint[] = [press]
  return {
    move(event) {
      const { clientX, clientY } = event
      if (dragSelect === 'lasso') outline.push({ clientX, clientY })
      else outline = [press, { clientX, clientY: press.clientY }, event, { clientX: press.clientX, clientY }]
      band ??= new RubberBand(surface.element)
      band.show(outline)
    },
    end(event) {
      band?.remove()
      const points = outline.map(({ clientX, clientY }) => fromClient(surface.picker.view, clientX, clientY))
      // People press a modifier before or during the drag, and may let it go just before the button.
      const mode = modeOf(event) === 'replace' ? modeOf(press) : modeOf(event)
      service(Commits).enqueue(
        surface,
        () => surface.picker.tallyInside(points, { includeHidden: dragSelectHidden }),
        (tally, select) =>
          select(
            tally.toSelection((record) => registry.ownsId(record)),
            mode,
          ),
      )
    },
    cancel: () => band?.remove(),
  }
}
