import { Vector3 } from 'three'
import type { Ray } from 'three'
import type { Aim, Grip } from '../core/input/Aim.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { SessionRays } from './SessionRays.ts'
import type { XRPointerEvent } from './XRPointerEvent.ts'

/** Drags that were made for a screen count in pixels. One is about this many radians there. */
const PIXEL = 0.002
/** How many of those a hand may miss a thin handle by. */
const RADIUS = 6

const rayOf = (event: PointerEvent): Ray => (event as XRPointerEvent).ray

function raised(ray: Ray, angle: number): Ray {
  const up = Math.abs(ray.direction.y) > 0.99 ? new Vector3(0, 0, ray.direction.y) : new Vector3(0, 1, 0)
  const above = ray.clone()
  above.direction.applyAxisAngle(ray.direction.clone().cross(up).normalize(), angle)
  return above
}

function gripAlong(rays: SessionRays, ray: Ray): Grip {
  return {
    forward: ray.direction.clone(),
    rayAbove: (pixels) => raised(ray, pixels * PIXEL),
    stepTo: (event) => ({ ray: rayOf(event).clone(), findUnder: (ignore) => rays.find(rayOf(event), { ignore }) }),
    isSamePlace: (a, b) => rayOf(a).equals(rayOf(b)),
  }
}

/** The aim of a press along this ray, and what it has found. */
export function rayAim(rays: SessionRays, ray: Ray, found: Promise<ResolvedHit | null | undefined>): Aim {
  return {
    find: async () => (await found) ?? null,
    grip: ({ hit }) => gripAlong(rays, hit.ray),
    gripNear: () => ({ ...gripAlong(rays, ray), radius: RADIUS }),
  }
}
