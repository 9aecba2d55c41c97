import { Matrix3, Vector3 } from 'three'
import type { Object3D, Ray } from 'three'
import type { Pose } from '../store/pose.ts'
import { Chain } from './Chain.ts'
import type { Freedom } from './Chain.ts'
import { followSlide, followTurn, isEdgeOn, onSphere, planeThrough } from './dragGeometry.ts'
import { jointsAbove, solveChain } from './ik.ts'
import type { Joints } from './Joints.ts'
import type { MountedJoint } from './MountedJoint.ts'

/** A press on a link, in world space. */
export interface Press {
  /** The group of the Pickable that was hit. */
  object: Object3D
  point: Vector3
  ray: Ray
  /** From the point to where it would be one CSS pixel higher on the screen. */
  pixelUp: Vector3
  /** The way that the camera looks. */
  forward: Vector3
}

/** A held link. */
export interface Hold {
  id: string
  /** The keys that may change, as they were at the press. */
  before: Pose
  /** The pose that puts the held point under this ray, or `null` to stay. */
  poseFor(ray: Ray): Pose | null
}

function holdOneCoordinate(joints: Joints, joint: MountedJoint, press: Press): Hold | null {
  // A mimic joint is moved through its leader.
  let slot = { joint, coordinate: 0 }
  const mimics: NonNullable<MountedJoint['mimic']>[] = []
  for (let { mimic } = joint; mimic; mimic = slot.joint.mimic) {
    const leader = joints.slotOf(mimic.joint)
    if (!leader || mimic.multiplier === 0) return null
    mimics.push(mimic)
    slot = leader
  }
  const key = slot.joint.keys[slot.coordinate]!
  const coordinate = joint.shape.coordinates[0]!
  const toFrame = joint.frameOf(0).invert()
  const up = press.pixelUp.clone().applyMatrix3(new Matrix3().setFromMatrix4(toFrame))
  const follow = (coordinate.kind === 'rotation' ? followTurn : followSlide)({
    coordinate,
    value: joint.values[0]!,
    point: press.point.clone().applyMatrix4(toFrame),
    ray: press.ray.clone().applyMatrix4(toFrame),
    pixel: up.length(),
    up: up.normalize(),
  })
  return {
    id: joint.id,
    before: { [key]: slot.joint.values[slot.coordinate]! },
    poseFor(ray) {
      const value = follow(ray.clone().applyMatrix4(toFrame))
      if (value === null || !Number.isFinite(value)) return null
      return {
        [key]: mimics.reduce((own, { multiplier, offset }) => (own - offset) / multiplier, joint.clamp(0, value)),
      }
    },
  }
}

function holdBySolver(
  joints: Joints,
  id: string,
  press: Press,
  isFree: Freedom,
  targetFor: (ray: Ray) => Vector3 | null,
): Hold {
  const point = press.object.worldToLocal(press.point.clone())
  const first = new Chain(joints, press.object, isFree)
  const tolerance = press.pixelUp.length() / 20
  return {
    id,
    before: first.poseOf(first.variables.map(({ value }) => value)),
    poseFor(ray) {
      const target = targetFor(ray)
      return (
        target && solveChain(new Chain(joints, press.object, isFree), { target, point, tolerance, restarts: 0 }).pose
      )
    },
  }
}

/** `null` when nothing above the pressed object can move. */
export function grab(joints: Joints, press: Press, mode: 'joint' | 'ik'): Hold | null {
  const movable = jointsAbove(joints, press.object).filter(({ values }) => values.length > 0)
  const [joint] = movable
  if (!joint?.draggable) return null
  const onPlane = (normal: Vector3) => (ray: Ray) =>
    ray.intersectPlane(planeThrough(press.point, normal), new Vector3())
  if (mode === 'ik') return holdBySolver(joints, joint.id, press, (other) => other.draggable, onPlane(press.forward))

  const { type, coordinates } = joint.shape
  if (coordinates.length === 1) return holdOneCoordinate(joints, joint, press)
  const frame = joint.frameOf(0)
  if (type === 'ball') {
    const centre = new Vector3().setFromMatrixPosition(frame)
    return holdBySolver(
      joints,
      joint.id,
      press,
      (other) => other === joint,
      (ray) => onSphere(centre, press.point, press.ray, ray),
    )
  }
  const normal =
    type === 'planar' && coordinates[2]!.axis.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(frame))
  const slides: Freedom = (other, { kind }) => other === joint && kind === 'translation'
  return holdBySolver(
    joints,
    joint.id,
    press,
    slides,
    onPlane(normal && !isEdgeOn(normal, press.ray) ? normal : press.forward),
  )
}
