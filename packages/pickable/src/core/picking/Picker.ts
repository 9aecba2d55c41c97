import type { Ray } from 'three'
import type { Rect } from '../rect.ts'
import type { PickableInfo } from '../store/findPickable.ts'
import type { Hit } from '../store/hit.ts'
import type { PickSelection } from '../store/selection.ts'

export interface PickOptions {
  /** In CSS pixels: 0 by default, or 8 with `snap`. The nearest pickable pixel within it wins. */
  radius?: number
  /** Fills `hit.surface`. */
  surface?: boolean
  /** Moves `hit.point` to the nearest of these that can be seen within `radius`. A vertex wins over an edge. */
  snap?: readonly ('vertex' | 'edge')[]
  /** These are neither hit nor in the way, and nor are the Pickables inside them. */
  ignore?: PickSelection | ((info: PickableInfo) => boolean)
}

export interface RegionOptions {
  /** Also returns what is behind other things, and what is too small to cover a pixel. */
  includeHidden?: boolean
  /** How much of a thing must be in the region: any part (the default), all of it, or the centre of its bounds. */
  match?: 'touching' | 'inside' | 'center'
  ignore?: PickOptions['ignore']
}

export interface RayOptions extends Pick<PickOptions, 'surface' | 'ignore'> {
  /** How far the ray reaches. By default, twice the `far` of the view's camera. */
  far?: number
}

export type LassoPoints = readonly (readonly [x: number, y: number])[]

/**
 * Coordinates are CSS pixels from the view's top left. A query sees the scene as it is at the call, except that on
 * WebGPU the scene may move between the reads of a `pickAll`.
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
  /** The first thing along a ray in world space, on the screen or off it. Points and lines pass, unless their width is in world units. */
  pickRay(ray: Ray, options?: RayOptions): Promise<Hit | null>
  /** The camera's ray through a position, in world space. */
  rayAt(x: number, y: number): Ray
  /** Where in the view a pointer event is. */
  coordinatesOf(event: { clientX: number; clientY: number }): [x: number, y: number]
}
