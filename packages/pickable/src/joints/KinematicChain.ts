import { Matrix4 } from 'three'
import type { Object3D } from 'three'
import type { Pose } from '../core/store/pose.ts'
import { inheritedMatrix } from './inherit.ts'
import type { Joints } from './Joints.ts'
import type { MountedJoint } from './MountedJoint.ts'
import { applyMotion } from './shape.ts'
import type { Coordinate } from './shape.ts'

/** A pose key that a solver may change. */
export interface Variable extends Coordinate {
  key: string
  value: number
}

/** One joint of the chain, with the fixed transforms that come before its motion. */
interface ChainJoint {
  /** From the joint before, or from the world, to this joint's parent. */
  before: Matrix4
  joint: MountedJoint
  rest: Matrix4
  /** Each coordinate's value, given the variables'. */
  readers: ((variables: readonly number[]) => number)[]
  values: number[]
}

/** Whether a solver may move this coordinate. */
export type CoordinateFilter = (joint: MountedJoint, coordinate: Coordinate) => boolean

/**
 * A copy of the joints and transforms from the scene's root to an object, which can be posed without touching the
 * scene.
 */
export class KinematicChain {
  readonly variables: Variable[] = []
  private readonly chainJoints: ChainJoint[] = []
  private readonly tail: Matrix4
  private readonly joints: Joints

  /** A free mimic joint frees its leader, wherever that is. */
  constructor(joints: Joints, end: Object3D, isFree: CoordinateFilter) {
    this.joints = joints
    end.updateWorldMatrix(true, false)
    const path: Object3D[] = []
    for (let node: Object3D | null = end; node; node = node.parent) path.unshift(node)
    let fixed = new Matrix4()
    for (const node of path) {
      const joint = joints.at(node)
      if (!joint) {
        fixed.multiply(node.matrix)
        continue
      }
      joint.shape.coordinates.forEach((coordinate, at) => isFree(joint, coordinate) && this.free(joint.keys[at]!))
      this.chainJoints.push({
        before: fixed,
        joint,
        rest: joint.body.restMatrix(new Matrix4()),
        readers: [],
        values: [],
      })
      fixed = new Matrix4()
    }
    this.tail = fixed
    for (const chainJoint of this.chainJoints)
      chainJoint.readers = chainJoint.joint.values.map((_, at) => this.readerOf(chainJoint.joint, at))
  }

  /** The object's world matrix when the variables have these values. */
  endMatrix(variables: readonly number[], into: Matrix4): Matrix4 {
    into.identity()
    for (const { before, joint, rest, readers, values } of this.chainJoints) {
      into.multiply(before)
      const { inherit, anchor } = joint.body
      if (inherit) into.copy(inheritedMatrix(into, anchor, inherit))
      for (let at = 0; at < readers.length; at++) values[at] = readers[at]!(variables)
      applyMotion(joint.shape, values, into.multiply(rest))
    }
    return into.multiply(this.tail)
  }

  poseOf(variables: readonly number[]): Pose {
    return Object.fromEntries(this.variables.map(({ key }, at) => [key, variables[at]!]))
  }

  private free(key: string): void {
    const found = this.joints.findCoordinate(key)
    if (!found || this.variables.some((variable) => variable.key === key)) return
    const { joint, coordinate } = found
    if (joint.mimic) this.free(joint.mimic.joint)
    else this.variables.push({ ...joint.shape.coordinates[coordinate]!, key, value: joint.values[coordinate]! })
  }

  private readerOf(joint: MountedJoint, coordinate: number): ChainJoint['readers'][number] {
    const leader = joint.mimic && this.joints.findCoordinate(joint.mimic.joint)
    if (leader) {
      const readLeader = this.readerOf(leader.joint, leader.coordinate)
      return (variables) => joint.mimicValue(readLeader(variables))
    }
    const at = this.variables.findIndex(({ key }) => key === joint.keys[coordinate])
    const value = joint.values[coordinate]!
    return at < 0 ? () => value : (variables) => variables[at]!
  }
}
