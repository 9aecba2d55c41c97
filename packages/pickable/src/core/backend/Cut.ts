import type { Object3D, Plane } from 'three'
import { isCap } from '../caps.ts'
import type { Cap } from '../caps.ts'
import type { Drawable } from '../drawables.ts'

/** What all the Sections together may cut one thing by. */
export const MOST_PLANES: number = 12

/** One `<Section>`. Its planes are in world space, with unit normals, and a list of them is never changed. */
export interface Cut {
  /** The planes that the last frame was drawn with. */
  readonly shown: readonly Plane[]
  /** The planes as the app has them now. */
  current(): readonly Plane[]
  capsOf(solid: Drawable): readonly Cap[]
  /** Brings the caps up to date, for a query that sees the scene as it is now. */
  catchUp(scene: Object3D): void
}

/** What these cut an object by. A cap is not cut by its own plane, which rounding would fray. */
export function planesOf(cuts: readonly Cut[], object: Object3D, isLive: boolean = false): readonly Plane[] {
  const listOf = (cut: Cut): readonly Plane[] => (isLive ? cut.current() : cut.shown)
  const planes = cuts.length === 1 ? listOf(cuts[0]!) : cuts.flatMap(listOf)
  return isCap(object) ? planes.filter((plane) => !plane.equals(object.plane)) : planes
}
