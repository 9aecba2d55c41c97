import { Matrix4 } from 'three'
import type { PoseController, BoundJoint } from '../core/store/PoseController.ts'
import type { JointBody, Motion } from './bodies.ts'
import { inheritedMatrix } from './inherit.ts'
import { clampTo, poseKeyOf, stepMatrix, valueFrom } from './shape.ts'
import type { JointShape, JointValue } from './shape.ts'

/** Makes a joint follow another, its leader. Its value is then `multiplier * leader + offset`. */
export interface Mimic {
  /** The id of the joint to follow, or the pose key of one of its coordinates, such as `hip:rx`. */
  joint: string
  multiplier?: number
  offset?: number
}

/** What is fixed for as long as a joint is mounted. A change to any of it mounts the joint again. */
export interface JointDefinition {
  id: string
  shape: JointShape
  body: JointBody
  mimic: Required<Mimic> | null
  defaults: readonly (number | undefined)[]
}

/** The props that can change while a joint is mounted. */
export interface JointUpdate {
  /** Set for a controlled joint. */
  value: readonly (number | undefined)[] | null
  draggable: boolean
  onChange: ((value: JointValue) => void) | undefined
}

/** Hears of each move, so that mimic joints can follow. */
export interface MoveListener {
  moved(joint: MountedJoint, coordinate: number): void
}

/** A joint that is in a scene: it moves its body as the pose, its `value` or its leader says. */
export class MountedJoint implements BoundJoint, Motion {
  readonly id: string
  readonly shape: JointShape
  readonly body: JointBody
  readonly mimic: Required<Mimic> | null
  readonly keys: readonly string[]
  readonly values: number[]
  /** What a reset goes back to. */
  readonly defaults: readonly number[]
  source: BoundJoint['source']
  report: BoundJoint['report']
  draggable: boolean = true
  private readonly poses: PoseController
  private readonly moveListener: MoveListener
  private readonly requestFrame: () => void
  // The first coordinate's limits, at hand: reaching them through the shape slows a large pose.
  private readonly min: number
  private readonly max: number

  constructor(
    poses: PoseController,
    definition: JointDefinition,
    moveListener: MoveListener,
    requestFrame: () => void,
  ) {
    const { id, shape, body, mimic, defaults } = definition
    const { coordinates } = shape
    this.id = id
    this.shape = shape
    this.body = body
    this.mimic = mimic
    this.poses = poses
    this.moveListener = moveListener
    this.requestFrame = requestFrame
    this.min = coordinates[0]?.min ?? 0
    this.max = coordinates[0]?.max ?? 0
    // A fixed joint holds its id's key too, so that writes to it are dropped.
    this.keys = coordinates.length > 0 ? coordinates.map((coordinate) => poseKeyOf(id, coordinate)) : [id]
    this.defaults = coordinates.map((coordinate, at) => clampTo(coordinate, defaults[at] ?? 0))
    this.values = this.defaults.map((fallback, at) => this.clamp(at, poses.stored(this.keys[at]!) ?? fallback))
    this.source = mimic || coordinates.length === 0 ? 'derived' : 'stored'
    body.joint = this
    body.moved()
  }

  update({ value, draggable, onChange }: JointUpdate): void {
    this.draggable = draggable
    this.report = onChange && ((values) => onChange(valueFrom(this.shape, values)))
    if (this.source === 'derived') return
    this.source = value ? 'controlled' : 'stored'
    if (!value) return
    this.shape.coordinates.forEach((coordinate, at) => {
      const next = clampTo(coordinate, value[at] ?? 0)
      if (next === this.values[at]) return
      this.move(at, next)
      this.poses.queueSync(this)
    })
  }

  clamp(coordinate: number, value: number): number {
    if (coordinate === 0) return Math.min(Math.max(value, this.min), this.max)
    return clampTo(this.shape.coordinates[coordinate]!, value)
  }

  /** A mimic joint's value when its leader has this one. */
  mimicValue(leader: number): number {
    return this.clamp(0, this.mimic!.multiplier * leader + this.mimic!.offset)
  }

  move(coordinate: number, value: number): void {
    this.values[coordinate] = value
    this.body.moved()
    this.moveListener.moved(this, coordinate)
    this.requestFrame()
  }

  /** In world space, as things stand: the frame in which a coordinate's axis is given, with the pivot at its origin. */
  frameOf(coordinate: number): Matrix4 {
    const { object, anchor, inherit } = this.body
    object.parent?.updateWorldMatrix(true, false)
    const parent = object.parent?.matrixWorld.clone() ?? new Matrix4()
    const frame = (inherit ? inheritedMatrix(parent, anchor, inherit) : parent).multiply(
      this.body.restMatrix(new Matrix4()),
    )
    for (let at = 0; at < coordinate; at++) {
      frame.multiply(stepMatrix(this.shape.coordinates[at]!, this.values[at]!, new Matrix4()))
    }
    return frame
  }
}
