import { internalsOf } from '../store/store.ts'
import type { Drag } from './Drag.ts'
import { GestureQueue } from './GestureQueue.ts'
import type { OnDemand } from './OnDemand.ts'
import { isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import type { Region } from './Region.ts'

/** A marquee or a lasso from this press, if the options ask for one. Its steps wait, in order, for the code of `Region`. */
export function regionDragFrom(
  context: PointerContext,
  parts: OnDemand,
  press: PointerEvent,
  appDrags: () => boolean,
): Drag | null {
  const { options } = context
  const { dragSelect, dragSelectKey, multiple } = options
  const regions = dragSelect && parts.load('dragSelect')
  if (!regions || multiple === false || isLocked(context)) return null
  if (dragSelectKey && !press[`${dragSelectKey}Key`]) return null
  let region: Promise<Region | undefined> | undefined
  return {
    // A held key says what is meant. Without one, what is under the pointer comes first.
    declines: () => !dragSelectKey && !region && appDrags(),
    move(event) {
      region ??= regions.then((make) => make?.(context, press, options))
      void region.then((made) => made?.extend(event))
    },
    end: (event) =>
      internalsOf(context.store)
        .service(GestureQueue)
        .enqueue(
          context,
          () => region?.then((made) => made?.finish(event)),
          (commit, select) => commit?.(select),
        ),
    cancel: () => void region?.then((made) => made?.remove()),
  }
}
