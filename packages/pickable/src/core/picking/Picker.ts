import type { Ray, Vector3 } from 'three'
import type { Rect } from '../rect.ts'
import type { PickableInfo } from '../store/findPickable.ts'
import type { Hit } from '../store/hit.ts'
import type { PickSelection } from '../store/selection.ts'

export interface PickOptions {
  /** How far to search round the position, in CSS pixels: 0 by default, or 8 with `snap`. The nearest hit wins. */
  radius?: number
  /** Adds `hit.surface`: the triangle and uv that were hit. */
  surface?: boolean
  /** Snaps `hit.point` to a visible vertex, midpoint or edge within `radius`. They win in that order. */
  snap?: readonly ('vertex' | 'midpoint' | 'edge')[]
  /** Pickables to look through, with those inside them: they are not hit, and do not block what is behind. */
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
 * Finds what is drawn at a position, in a region or along a ray. `null` means that nothing pickable is there; a pick
 * that could not be made fails with a `PickingError`.
 *
 * Coordinates are CSS pixels from the view's top left. A query sees the scene as it is at the call, except that on
 * WebGPU the scene may move while a `pickAll` runs.
 */
export interface Picker {
  /** Finds the Pickable at a position, without blocking the main thread while the GPU works. */
  pick(x: number, y: number, options?: PickOptions): Promise<Hit | null>
  /** Like `pick`, but blocks until the GPU has finished and returns the hit directly. It throws on WebGPU. */
  pickSync(x: number, y: number, options?: PickOptions): Hit | null
  /**
   * Finds everything at a position, from near to far, up to the first thing that blocks picks. It gives one hit per id
   * and index, and waits for the GPU once per hit.
   */
  pickAll(x: number, y: number, options?: PickOptions): Promise<Hit[]>
  /** Finds the selectable things that are visible inside a rectangle. Its width and height may be negative. */
  pickRect(rect: Rect, options?: RegionOptions): Promise<PickSelection>
  /** Finds the selectable things that are visible inside a closed polygon, filled by the even-odd rule. */
  pickLasso(points: LassoPoints, options?: RegionOptions): Promise<PickSelection>
  /**
   * Finds the first thing along a ray in world space, on the screen or off it. The ray misses points and lines, unless
   * their width is in world units.
   */
  pickRay(ray: Ray, options?: RayOptions): Promise<Hit | null>
  /**
   * Finds whether each point in world space shows in the view, in one read. A point on a visible surface does. Whatever
   * is picked, or blocks a pick, hides a point behind it.
   */
  areVisible(points: readonly Vector3[]): Promise<boolean[]>
  /** The camera's ray through a position, in world space. */
  rayAt(x: number, y: number): Ray
  /** Converts a pointer event's position to the `[x, y]` in the view that the other methods take. */
  coordinatesOf(event: { clientX: number; clientY: number }): [x: number, y: number]
}
