import { cameraOf } from '../../core/input/cameraOf.ts'
import type { Parts } from '../../core/input/OnDemand.ts'
import { PickableDrag } from '../../core/input/PickableDrag.ts'
import { pressReader } from '../../core/input/pressPickable.ts'
import { Region } from '../../core/input/Region.ts'
import { Cycle } from '../../core/picking/Cycle.ts'
import { findInside } from '../../core/picking/findInside.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'
import { watchAppDrag } from '../fiber/appDrags.ts'

/** What a press can be besides a plain click: a marquee, a lasso, a step through what overlaps, or a Pickable's drag. */
export function partsFor(picker: ViewPicker): Omit<Parts, 'hover' | 'exactEvents'> {
  const cycle = new Cycle(picker)
  return {
    dragSelect: (context, press, options, appDrags = watchAppDrag(context, press)) =>
      new Region(context, press, options, appDrags, (...query) => findInside(picker, ...query)),
    watchAppDrag,
    cycle: (...query) => cycle.next(...query),
    onDrag: pressReader(
      (context, found, record) =>
        new PickableDrag(context, { found, record, rayAt: cameraOf(context.source, found).rayAt }),
    ),
  }
}
