import { Vector3 } from 'three'
import type { Ray } from 'three'
import type { Aim } from '../core/input/Aim.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { SessionRays } from './SessionRays.ts'
import type { XRPointerEvent } from './XRPointerEvent.ts'

/** Drags that were made for a screen count in pixels. One is about this many radians there. */
const PIXEL = 0.002

const rayOf = (event: PointerEvent): Ray => (event as XRPointerEvent).ray

function raised(ray: Ray, angle: number): Ray {
  const up = Math.abs(ray.direction.y) > 0.99 ? new Vector3(0, 0, ray.direction.y) : new Vector3(0, 1, 0)
  const above = ray.clone()
  above.direction.applyAxisAngle(ray.direction.clone().cross(up).normalize(), angle)
  return above
}

/** The aim of a press in space, which has found this. */
export function rayAim(rays: SessionRays, found: Promise<ResolvedHit | null | undefined>): Aim {
  return {
    find: async () => (await found) ?? null,
    grip: ({ hit }) => ({
      forward: hit.ray.direction.clone(),
      rayAbove: (pixels) => raised(hit.ray, pixels * PIXEL),
      stepTo: (event) => ({ ray: rayOf(event).clone(), findUnder: (ignore) => rays.find(rayOf(event), { ignore }) }),
      isSamePlace: (a, b) => rayOf(a).equals(rayOf(b)),
    }),
  }
}
