import { Region } from '../../core/input/Region.ts'
import type { RegionMaker } from '../../core/input/Region.ts'
import { findInside } from '../../core/picking/findInside.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'

export function regionsIn(picker: ViewPicker): RegionMaker {
  return (context, press, options) =>
    new Region(context, press, options, (polygon, includeHidden) => findInside(picker, polygon, { includeHidden }))
}
