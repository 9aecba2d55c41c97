import { Matrix3, Vector3 } from 'three'
import type { Object3D, Ray } from 'three'
import type { Pose } from '../core/store/pose.ts'
import { KinematicChain } from './KinematicChain.ts'
import type { CoordinateFilter } from './KinematicChain.ts'
import { followSlide, followTurn, isEdgeOn, onSphere, planeThrough } from './dragGeometry.ts'
import { jointsAbove, solveChain } from './ik.ts'
import type { Joints } from './Joints.ts'
import type { MountedJoint } from './MountedJoint.ts'

/** A press on a link, in world space. */
export interface LinkPress {
  /** The group of the Pickable that was hit. */
  object: Object3D
  point: Vector3
  ray: Ray
  /** From the point to where it would be one CSS pixel higher on the screen. */
  pixelUp: Vector3
  /** The way that the camera looks. */
  forward: Vector3
}

/** A link that is being dragged: it turns each new pointer ray into a pose. */
export interface GrabbedLink {
  id: string
  /** The keys that may change, as they were at the press. */
  before: Pose
  /** The pose that puts the held point under this ray, or `null` to stay. */
  poseFor(ray: Ray): Pose | null
}

/** `null` for a mimic joint whose leader cannot move it. */
export function grabOneCoordinate(
  joints: Joints,
  joint: MountedJoint,
  press: LinkPress,
  at: number = 0,
): GrabbedLink | null {
  // A mimic joint is moved through its leader.
  let driver = { joint, coordinate: at }
  const mimics: NonNullable<MountedJoint['mimic']>[] = []
  for (let { mimic } = joint; mimic; mimic = driver.joint.mimic) {
    const leader = joints.findCoordinate(mimic.joint)
    if (!leader || mimic.multiplier === 0) return null
    mimics.push(mimic)
    driver = leader
  }
  const key = driver.joint.keys[driver.coordinate]!
  const coordinate = joint.shape.coordinates[at]!
  const toFrame = joint.frameOf(at).invert()
  const up = press.pixelUp.clone().applyMatrix3(new Matrix3().setFromMatrix4(toFrame))
  const follow = (coordinate.kind === 'rotation' ? followTurn : followSlide)({
    coordinate,
    value: joint.values[at]!,
    point: press.point.clone().applyMatrix4(toFrame),
    ray: press.ray.clone().applyMatrix4(toFrame),
    pixel: up.length(),
    up: up.normalize(),
  })
  return {
    id: joint.id,
    before: { [key]: driver.joint.values[driver.coordinate]! },
    poseFor(ray) {
      const value = follow(ray.clone().applyMatrix4(toFrame))
      if (value === null || !Number.isFinite(value)) return null
      return {
        [key]: mimics.reduce((own, { multiplier, offset }) => (own - offset) / multiplier, joint.clamp(at, value)),
      }
    },
  }
}

function grabWithSolver(
  joints: Joints,
  id: string,
  press: LinkPress,
  isFree: CoordinateFilter,
  targetFor: (ray: Ray) => Vector3 | null,
): GrabbedLink {
  const point = press.object.worldToLocal(press.point.clone())
  const first = new KinematicChain(joints, press.object, isFree)
  const tolerance = press.pixelUp.length() / 20
  return {
    id,
    before: first.poseOf(first.variables.map(({ value }) => value)),
    poseFor(ray) {
      const target = targetFor(ray)
      return (
        target &&
        solveChain(new KinematicChain(joints, press.object, isFree), { target, point, tolerance, restarts: 0 }).pose
      )
    },
  }
}

/** `null` when nothing above the pressed object can move. */
export function grab(joints: Joints, press: LinkPress, mode: 'joint' | 'ik'): GrabbedLink | null {
  const movable = jointsAbove(joints, press.object).filter(({ values }) => values.length > 0)
  const [joint] = movable
  if (!joint?.draggable) return null
  const onPlane = (normal: Vector3) => (ray: Ray) =>
    ray.intersectPlane(planeThrough(press.point, normal), new Vector3())
  if (mode === 'ik') return grabWithSolver(joints, joint.id, press, (other) => other.draggable, onPlane(press.forward))

  const { type, coordinates } = joint.shape
  if (coordinates.length === 1) return grabOneCoordinate(joints, joint, press)
  const frame = joint.frameOf(0)
  if (type === 'ball') {
    const centre = new Vector3().setFromMatrixPosition(frame)
    return grabWithSolver(
      joints,
      joint.id,
      press,
      (other) => other === joint,
      (ray) => onSphere(centre, press.point, press.ray, ray),
    )
  }
  const normal =
    type === 'planar' && coordinates[2]!.axis.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(frame))
  const slides: CoordinateFilter = (other, { kind }) => other === joint && kind === 'translation'
  return grabWithSolver(
    joints,
    joint.id,
    press,
    slides,
    onPlane(normal && !isEdgeOn(normal, press.ray) ? normal : press.forward),
  )
}
