import { Matrix4, Quaternion, Vector3 } from 'three'
import type { Object3D, QuaternionLike, Vector3Like } from 'three'
import type { Pose } from '../core/store/pose.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { KinematicChain } from './KinematicChain.ts'
import type { CoordinateFilter } from './KinematicChain.ts'
import { Joints } from './Joints.ts'
import { descend, fitAt } from './leastSquares.ts'
import type { Problem } from './leastSquares.ts'
import type { MountedJoint } from './MountedJoint.ts'
import type { Triple } from './shape.ts'

export interface Goal {
  /** Where the point should go, in world space. */
  target: Vector3Like | Triple
  /** The point, in the end's own frame. Its origin by default. */
  point?: Vector3Like | Triple
  /** The end's orientation in world space. Free when left out. */
  orientation?: QuaternionLike
  /** How near counts as reached, in world units. 0.0001 by default. */
  tolerance?: number
  /** The same for the orientation, in radians. 0.001 by default. */
  angleTolerance?: number
  /** How many far poses to try when the present one leads nowhere. 40 by default; 0 keeps the motion smooth. */
  restarts?: number
}

export interface IkOptions extends Goal {
  /** The id of a Joint or Pickable, or any object below a joint. */
  end: string | Object3D
  /** The first joint that may move. By default every joint above the end may. */
  root?: string
}

export interface IkResult {
  /** The joints of the chain only. Give it to `setPose`. */
  pose: Pose
  /** False when `pose` is only the nearest that was found. */
  reached: boolean
  distance: number
  /** In radians; 0 when no orientation was asked for. */
  angle: number
}

function vectorOf(name: string, given: Vector3Like | Triple): Vector3 {
  const vector = Array.isArray(given)
    ? new Vector3().fromArray(given)
    : new Vector3().copy((given ?? {}) as Vector3Like)
  if (!vector.toArray().every(Number.isFinite)) throw new RangeError(`The IK ${name} must be three finite numbers.`)
  return vector
}

/** Evenly spread and the same every time, so that a target always gives the same pose. */
function spreadFraction(attempt: number, variable: number): number {
  return (0.5 + attempt * Math.sqrt(2 + variable * (variable + 3) + variable / 7)) % 1
}

/** How far the point is from the chain's farthest joint: the scale that radians and sliders are weighed by. */
function leverLengthOf(chain: KinematicChain, point: Vector3): number {
  const start = chain.variables.map(({ value }) => value)
  const at = (values: readonly number[]): Vector3 => point.clone().applyMatrix4(chain.endMatrix(values, new Matrix4()))
  const levers = chain.variables.map(({ kind, value }, index) =>
    kind === 'rotation'
      ? at(start.map((other, part) => (part === index ? value + 1e-3 : other))).distanceTo(at(start)) / 1e-3
      : 0,
  )
  const longest = Math.max(0, ...levers)
  return longest > 1e-9 ? longest : 1
}

export function solveChain(chain: KinematicChain, goal: Goal): IkResult {
  const { tolerance = 1e-4, angleTolerance = 1e-3, restarts = 40 } = goal
  const target = vectorOf('target', goal.target)
  const point = vectorOf('point', goal.point ?? [0, 0, 0])
  const unturn = goal.orientation && new Quaternion().copy(goal.orientation).normalize().invert()
  if (unturn && !Number.isFinite(unturn.lengthSq()))
    throw new RangeError('The IK orientation must be four finite numbers.')
  const leverLength = leverLengthOf(chain, point)
  const [matrix, offset, turn, unused] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()]
  const distanceOf = (residuals: readonly number[]): number => Math.hypot(...residuals.slice(0, 3))
  const angleOf = (residuals: readonly number[]): number =>
    2 * Math.asin(Math.min(1, Math.hypot(...residuals.slice(3)) / leverLength))
  const problem: Problem = {
    ranges: chain.variables.map(({ min, max, kind }) => ({
      min,
      max,
      stride: kind === 'rotation' ? 0.7 : leverLength,
    })),
    isSolved: (residuals) => distanceOf(residuals) <= tolerance && angleOf(residuals) <= angleTolerance,
    residualsAt(values) {
      const residuals: number[] = offset.copy(point).applyMatrix4(chain.endMatrix(values, matrix)).sub(target).toArray()
      if (!unturn) return residuals
      matrix.decompose(unused, turn, unused)
      const weight = turn.multiply(unturn).w < 0 ? -leverLength : leverLength
      return [...residuals, turn.x * weight, turn.y * weight, turn.z * weight]
    },
  }

  const start = chain.variables.map(({ value }) => value)
  let best = fitAt(problem, start)
  const consider = (from: readonly number[], gain: number): void => {
    if (problem.isSolved(best.residuals)) return
    const fit = descend(problem, from)
    // A pose must be clearly better to win, or an unreachable target would make the chain tremble or flip.
    if (problem.isSolved(fit.residuals) || fit.error < best.error * (1 - gain) - tolerance) best = fit
  }
  consider(start, 0)
  // A straight limb has no slope to follow towards a target on its own line, so bend it a little.
  for (const bend of [0.1, -0.1])
    consider(
      best.values.map((value, at) => value + bend * problem.ranges[at]!.stride),
      0.001,
    )
  for (let attempt = 1; attempt <= restarts; attempt++) {
    const far = chain.variables.map(({ min, max, value, kind }, at) => {
      const span = kind === 'rotation' ? Math.PI : leverLength
      const [low, high] = [
        Math.max(min, Math.min(value, max - span) - span),
        Math.min(max, Math.max(value, min + span) + span),
      ]
      return low + (high - low) * spreadFraction(attempt, at)
    })
    consider(far, 0.01)
  }
  const { values, residuals } = best
  return {
    pose: chain.poseOf(values),
    reached: problem.isSolved(residuals),
    distance: distanceOf(residuals),
    angle: angleOf(residuals),
  }
}

/** The joints above an object, innermost first. */
export function jointsAbove(joints: Joints, end: Object3D): MountedJoint[] {
  const found: MountedJoint[] = []
  for (let node: Object3D | null = end; node; node = node.parent) {
    const joint = joints.at(node)
    if (joint) found.push(joint)
  }
  return found
}

/**
 * Inverse kinematics: finds the pose that brings a point of `end` to `target`, respecting limits and mimic joints. It
 * moves nothing: pass the resulting `pose` to `setPose`.
 */
export function solveIk(store: PickingStore, { end, root, ...goal }: IkOptions): IkResult {
  const { registry, service } = internalsOf(store)
  const joints = service(Joints)
  const object = typeof end === 'string' ? registry.get(end)?.object : end
  if (!object?.isObject3D) throw new Error(`The IK end "${String(end)}" is not a mounted Joint or Pickable.`)
  const above = jointsAbove(joints, object)
  const last = root === undefined ? above.length - 1 : above.findIndex(({ id }) => id === root)
  if (last < 0 && root !== undefined) throw new Error(`The IK root "${root}" is not a joint above the end.`)
  const isFree: CoordinateFilter = (joint) => above.indexOf(joint) <= last
  return solveChain(new KinematicChain(joints, object, isFree), goal)
}
