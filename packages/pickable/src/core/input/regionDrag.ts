import { awaitedDrag } from './awaitedDrag.ts'
import type { Drag } from './Drag.ts'
import type { OnDemand } from './OnDemand.ts'
import { isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import type { RegionMaker } from './Region.ts'

/** A marquee or a lasso from this press, if the options ask for one. It waits for the code of `Region` if it must. */
export function regionDragFrom(
  context: PointerContext,
  parts: OnDemand,
  press: PointerEvent,
  appDrags: (() => boolean) | undefined,
): Drag | undefined {
  const { options } = context
  const { dragSelect, dragSelectKey, multiple } = options
  const regions = dragSelect && parts.load('dragSelect')
  if (!regions || multiple === false || isLocked(context)) return undefined
  if (dragSelectKey && !press[`${dragSelectKey}Key`]) return undefined
  const begin = (make?: RegionMaker): Drag | undefined => make?.(context, press, options, appDrags)
  return begin(parts.loaded.dragSelect) ?? awaitedDrag(context, regions.then(begin))
}
