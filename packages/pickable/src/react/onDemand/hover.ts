import { Hover } from '../../core/input/Hover.ts'
import { HoverEvents } from '../../core/input/HoverEvents.ts'
import type { Parts } from '../../core/input/OnDemand.ts'
import { HoverTile } from '../../core/picking/HoverTile.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'

export function partsFor(picker: ViewPicker): Pick<Parts, 'hover'> {
  return {
    hover: (context, ...rest) =>
      new HoverEvents(context, new Hover(context, new HoverTile(picker, picker.registry)), ...rest),
  }
}
