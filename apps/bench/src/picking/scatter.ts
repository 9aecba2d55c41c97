import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Vector3 } from 'three'

/** About two pixels across. */
export const POINT_SIZE = 0.1

/** The same places every time, in a slab that fills the view. */
export function* scatter(count: number): Generator<Vector3> {
  const random = seededRandom(1)
  for (let at = 0; at < count; at++) yield new Vector3(random() * 34 - 17, random() * 19 - 9.5, random() * 8 - 4)
}

/** The radius at which that many scattered things cover about two thirds of the view, whatever their number. */
export function coveringRadius(count: number): number {
  return 15 / Math.sqrt(count)
}
