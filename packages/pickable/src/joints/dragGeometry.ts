import { Plane, Sphere, Vector3 } from 'three'
import type { Ray } from 'three'
import { clampTo } from './shape.ts'
import type { Coordinate } from './shape.ts'

// Each of these works in the joint's frame, where the pivot is the origin. Values come from where the pointer is,
// never from how far it has moved, so going past a limit and back leaves no offset.

/** The start of a drag of one coordinate: its value then, and the grabbed point and the pointer's ray. */
export interface CoordinateGrab {
  coordinate: Coordinate
  value: number
  point: Vector3
  ray: Ray
  /** The size of a CSS pixel at the grabbed point. */
  pixel: number
  /** Upwards on the screen. */
  up: Vector3
}

/** The value for a pointer ray, or `null` to stay. */
export type ValueForRay = (ray: Ray) => number | null

/** Below this sine between a ray and a plane or a line, they are taken as parallel. */
const EDGE_ON = 0.2
const TURN = 2 * Math.PI
const wrap = (angle: number): number => angle - TURN * Math.round(angle / TURN)

export function planeThrough(point: Vector3, normal: Vector3): Plane {
  return new Plane().setFromNormalAndCoplanarPoint(normal, point)
}

export function followSlide({ coordinate: { axis }, value, point, ray: pressed, up }: CoordinateGrab): ValueForRay {
  // A slider that points at the camera hardly moves on the screen, so upwards pushes it away instead.
  const endOn = pressed.direction.clone().cross(axis).length() < EDGE_ON / 2
  const line = endOn ? up.clone().multiplyScalar(Math.sign(axis.dot(pressed.direction))) : axis
  const plane = planeThrough(point, pressed.direction.clone().projectOnPlane(line).normalize())
  return (ray) => {
    const met = ray.intersectPlane(plane, new Vector3())
    return met && value + met.sub(point).dot(line)
  }
}

/** The pointer's angle round the axis, where its ray meets the plane that the grabbed point turns in. */
function angleOnPlane({ coordinate: { axis }, point }: CoordinateGrab, angleOf: (at: Vector3) => number): ValueForRay {
  const plane = planeThrough(point, axis)
  return (ray) => {
    const met = ray.intersectPlane(plane, new Vector3())
    return met && angleOf(met)
  }
}

/** Seen edge-on that plane is a line, so the ray meets the cylinder instead, and rolls it on past its sides. */
function angleOnCylinder(
  { coordinate: { axis }, point, ray: pressed, pixel }: CoordinateGrab,
  angleOf: (at: Vector3) => number,
): ValueForRay {
  const arm = point.clone().projectOnPlane(axis)
  const radius = Math.max(arm.length(), 20 * pixel)
  const side = arm.dot(pressed.direction) > radius * EDGE_ON ? 1 : -1
  return (ray) => {
    const along = ray.direction.clone().projectOnPlane(axis).normalize()
    const across = new Vector3().crossVectors(axis, along)
    const share = ray.origin.dot(across) / radius
    const held = Math.max(-1, Math.min(1, share))
    return angleOf(along.multiplyScalar(side)) + side * (Math.asin(held) + share - held)
  }
}

export function followTurn(grab: CoordinateGrab): ValueForRay {
  const { coordinate, ray: pressed } = grab
  const { axis, min, max } = coordinate
  const first = new Vector3(axis.y, axis.z, -axis.x).cross(axis)
  if (first.lengthSq() < 0.1) first.set(1, 0, 0).cross(axis)
  const second = new Vector3().crossVectors(axis, first.normalize())
  const angleOf = (at: Vector3): number => Math.atan2(at.dot(second), at.dot(first))
  const measure = (Math.abs(axis.dot(pressed.direction)) < EDGE_ON ? angleOnCylinder : angleOnPlane)(grab, angleOf)
  let last = measure(pressed) ?? angleOf(grab.point)
  let free = grab.value
  return (ray) => {
    const angle = measure(ray)
    if (angle === null) return null
    // Adding up short turns is what lets a continuous joint pass 360 degrees.
    free += wrap(angle - last)
    last = angle
    // A pointer that comes back into the range the other way round has the link under it again.
    const nearRange = (min + max) / 2 + wrap(free - (min + max) / 2)
    if (max - min < TURN && clampTo(coordinate, nearRange) === nearRange) free = nearRange
    return free
  }
}

/** Where the ray meets the sphere that the point can reach, on the side where it was grabbed, or else its rim. */
export function onSphere(centre: Vector3, grabbed: Vector3, pressed: Ray, ray: Ray): Vector3 {
  const sphere = new Sphere(centre, centre.distanceTo(grabbed))
  const nearest = ray.closestPointToPoint(centre, new Vector3())
  const inside = sphere.radius ** 2 - nearest.distanceToSquared(centre)
  if (inside <= 0) return sphere.clampPoint(nearest, new Vector3())
  const side = grabbed.clone().sub(centre).dot(pressed.direction) > sphere.radius * EDGE_ON ? 1 : -1
  return nearest.addScaledVector(ray.direction, side * Math.sqrt(inside))
}

export function isEdgeOn(normal: Vector3, ray: Ray): boolean {
  return Math.abs(normal.dot(ray.direction)) < EDGE_ON / 2
}
