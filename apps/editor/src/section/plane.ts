import { Plane, Vector3 } from 'three'
import type { Section } from '../state/ViewState.ts'

/** As a share of the scene's size. A face that lay exactly in the plane would be clipped pixel by pixel, at random. */
const CLEARANCE = 2e-5

const clearanceOf = ({ bounds }: Section): number => CLEARANCE * bounds.min.distanceTo(bounds.max)

/** Its normal points to the side that stays, as three's clipping planes do. */
export function planeOf(section: Section): Plane {
  const sign = section.isFlipped ? 1 : -1
  const normal = new Vector3()
  normal[section.axis] = sign
  return new Plane(normal, clearanceOf(section) - sign * section.position)
}

/** A point on a cut face is not. */
export function isCutAway(section: Section | null, point: Vector3): boolean {
  return section !== null && planeOf(section).distanceToPoint(point) < -clearanceOf(section)
}
