import type { Rect } from '../rect.ts'
import type { Hit } from '../store/hit.ts'
import type { PickSelection } from '../store/selection.ts'

export interface PickOptions {
  /** In CSS pixels, 0 by default. The nearest pickable pixel within it wins. */
  radius?: number
}

export interface RegionOptions {
  /** Also returns what is behind other things. This waits for the GPU once for each thing behind another. */
  includeHidden?: boolean
}

export type LassoPoints = readonly (readonly [x: number, y: number])[]

/**
 * Coordinates are CSS pixels from the view's top left. Every query sees the scene as it is at the call.
 * `null` means that nothing pickable is there; a pick that could not be made fails with a `PickingError`.
 */
export interface Picker {
  /** Never waits for the GPU on the main thread. */
  pick(x: number, y: number, options?: PickOptions): Promise<Hit | null>
  /** Blocks until the GPU has finished. */
  pickSync(x: number, y: number, options?: PickOptions): Hit | null
  /** Near to far, one hit per id and index, up to the first occluder. It waits for the GPU once per hit. */
  pickAll(x: number, y: number, options?: PickOptions): Promise<Hit[]>
  /** What is visible inside. The width and height may be negative. */
  pickRect(rect: Rect, options?: RegionOptions): Promise<PickSelection>
  /** What is visible inside the closed polygon, by the even-odd rule. */
  pickLasso(points: LassoPoints, options?: RegionOptions): Promise<PickSelection>
}
