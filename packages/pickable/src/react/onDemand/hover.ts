import { Hover } from '../../core/input/Hover.ts'
import type { PointerContext } from '../../core/input/PointerContext.ts'
import { HoverTile } from '../../core/picking/HoverTile.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'
import { internalsOf } from '../../core/store/store.ts'

export function hoverIn(picker: ViewPicker): (context: PointerContext) => Hover {
  return (context) => new Hover(context, new HoverTile(picker, internalsOf(context.store).registry))
}
