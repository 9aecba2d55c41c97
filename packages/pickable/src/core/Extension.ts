import type { MaskIds } from './highlight/MaskIds.ts'
import type { RegionHits } from './input/HitSource.ts'
import type { LassoPoints, RegionOptions } from './picking/Picker.ts'
import type { PickList } from './picking/PickList.ts'
import type { ResolvedHit } from './picking/ResolvedHit.ts'
import type { FindOptions, ViewPicker } from './picking/ViewPicker.ts'
import type { Rect } from './rect.ts'
import type { ViewResources } from './scene/ViewResources.ts'
import type { PickableRecord } from './store/registry.ts'
import type { PickSelection } from './store/selection.ts'
import type { ViewFrame } from './ViewFrame.ts'

/**
 * The part of picking that a plain click on a plain scene has no use for: proxies, features, surfaces, snaps, hidden
 * regions, portals and shared draws. It is loaded when something first needs it, and then answers for the whole store.
 */
export interface Extension {
  list(picker: ViewPicker, frame: ViewFrame, window: Rect): PickList
  find(picker: ViewPicker, x: number, y: number, options?: FindOptions): Promise<ResolvedHit | null>
  findSync(picker: ViewPicker, x: number, y: number, options?: FindOptions): ResolvedHit | null
  findInside(picker: ViewPicker, points: LassoPoints, options?: RegionOptions): Promise<RegionHits>
  maskIds(resources: ViewResources, selection: PickSelection, nested: boolean): MaskIds
  /** Every index that a Pickable with `indexBy` has, ascending. */
  indicesOf(record: PickableRecord): number[] | undefined
}
