import type { FindNext } from '../../core/input/HitSource.ts'
import { Cycle } from '../../core/picking/Cycle.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'

export function cycleIn(picker: ViewPicker): FindNext {
  const cycle = new Cycle(picker)
  return (...query) => cycle.next(...query)
}
