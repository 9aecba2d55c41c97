import type { Parts } from '../../core/input/OnDemand.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'

/** Fetches the file that has the code behind an option. */
export function loadPart(option: keyof Parts): Promise<{ partsFor(picker: ViewPicker): Partial<Parts> }> {
  if (option === 'hover') return import('./hover.ts')
  return option === 'exactEvents' ? import('../exactEvents/exactEvents.ts') : import('./gestures.ts')
}
