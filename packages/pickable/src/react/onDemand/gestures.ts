import { Hover } from '../../core/input/Hover.ts'
import type { Parts } from '../../core/input/OnDemand.ts'
import { pickableDrag } from '../../core/input/pickableDrag.ts'
import { Region } from '../../core/input/Region.ts'
import { Cycle } from '../../core/picking/Cycle.ts'
import { findInside } from '../../core/picking/findInside.ts'
import { HoverTile } from '../../core/picking/HoverTile.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'
import { internalsOf } from '../../core/store/store.ts'

/** The gestures that a plain click has no use for. */
export function gesturesIn(picker: ViewPicker): Parts {
  const cycle = new Cycle(picker)
  return {
    hover: (context) => new Hover(context, new HoverTile(picker, internalsOf(context.store).registry)),
    dragSelect: (context, press, options) =>
      new Region(context, press, options, (...query) => findInside(picker, ...query)),
    onDrag: pickableDrag,
    cycle: (...query) => cycle.next(...query),
  }
}
