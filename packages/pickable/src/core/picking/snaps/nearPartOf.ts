import type { Vector3 } from 'three'
import type { Screen } from '../drawn/Screen.ts'
import type { Side } from './sides.ts'

/** A point of the world, and how many device pixels it is from the pointer. */
export interface Place {
  offset: number
  point: Vector3
}

/** The part of a side that is within the radius of the pointer. */
export interface NearPart {
  /** That of its nearest point. */
  offset: number
  middle: Vector3
  /** The point that is nearest to the pointer, and then one for each pixel, in case that is hidden. */
  places(): Place[]
}

/** The pointer's position and the radius are in device pixels. */
export function nearPartOf(
  { from: start, to: end }: Side,
  screen: Screen,
  spot: { x: number; y: number },
  radius: number,
): NearPart | undefined {
  const ends = [start, end].map((point) => ({ point, projected: screen.homogeneous(point) }))
  const [far, near] = ends.sort((a, b) => b.projected.z - a.projected.z) as [(typeof ends)[0], (typeof ends)[0]]
  if (!(far.projected.z > 0)) return undefined
  // An edge that reaches behind the eye is cut off just before it.
  const kept = Math.min(1, (far.projected.z * (1 - 1e-6)) / (far.projected.z - near.projected.z))
  const [from, to] = [far.projected, far.projected.clone().lerp(near.projected, kept)]
  const [x, y] = [from.x / from.z, from.y / from.z]
  const [across, up] = [to.x / to.z - x, to.y / to.z - y]
  const length = Math.hypot(across, up)
  if (!(length > 0)) return undefined
  const foot = ((spot.x - x) * across + (spot.y - y) * up) / length
  const aside = Math.abs((spot.x - x) * up - (spot.y - y) * across) / length
  const half = Math.sqrt(radius ** 2 - aside ** 2)
  const [first, last] = [Math.max(0, foot - half), Math.min(length, foot + half)]
  if (!(first <= last)) return undefined
  const pointAt = (pixels: number): Vector3 => {
    const share = pixels / length
    return far.point.clone().lerp(near.point, (kept * share * from.z) / (share * from.z + (1 - share) * to.z))
  }
  const placeAt = (pixels: number): Place => ({ offset: Math.hypot(aside, pixels - foot), point: pointAt(pixels) })
  const nearest = Math.max(first, Math.min(last, foot))
  const places = (): Place[] => {
    const all = [placeAt(nearest)]
    for (let pixels = first + 0.5; pixels < last; pixels++) all.push(placeAt(pixels))
    return all.sort((a, b) => a.offset - b.offset)
  }
  return { offset: Math.hypot(aside, nearest - foot), middle: pointAt((first + last) / 2), places }
}
