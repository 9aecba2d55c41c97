import type { PoseBinder, PoseTarget } from '../store/pose.ts'
import type { JointGroup } from './JointGroup.ts'
import { clampTo, motionMatrix, poseKeyOf, valueFrom } from './shape.ts'
import type { JointShape, JointValue } from './shape.ts'

export interface JointInputs {
  /** Set for a controlled joint. */
  value: readonly (number | undefined)[] | null
  onChange: ((value: JointValue) => void) | undefined
}

/** A joint that is in a scene: it moves its group as the pose, or its `value`, says. */
export class MountedJoint implements PoseTarget {
  readonly id: string
  readonly shape: JointShape
  readonly group: JointGroup
  readonly keys: readonly string[]
  readonly values: number[]
  source: PoseTarget['source'] = 'stored'
  report: PoseTarget['report']
  private readonly poses: PoseBinder
  private readonly onMove: () => void

  constructor(
    poses: PoseBinder,
    { id, shape, group, onMove }: { id: string; shape: JointShape; group: JointGroup; onMove: () => void },
    defaults: readonly (number | undefined)[],
  ) {
    this.id = id
    this.shape = shape
    this.group = group
    this.poses = poses
    this.onMove = onMove
    // A fixed joint holds its id's key too, so that writes to it are dropped.
    this.keys = shape.coordinates.length > 0 ? shape.coordinates.map((coordinate) => poseKeyOf(id, coordinate)) : [id]
    this.values = shape.coordinates.map((coordinate, at) =>
      clampTo(coordinate, poses.stored(this.keys[at]!) ?? defaults[at] ?? 0),
    )
    if (shape.coordinates.length === 0) this.source = 'derived'
    group.jointPivot.copy(shape.pivot)
    this.apply()
  }

  update({ value, onChange }: JointInputs): void {
    this.report = onChange && ((values) => onChange(valueFrom(this.shape, values)))
    if (this.source === 'derived') return
    this.source = value ? 'controlled' : 'stored'
    if (!value) return
    this.shape.coordinates.forEach((coordinate, at) => {
      const next = clampTo(coordinate, value[at] ?? 0)
      if (next === this.values[at]) return
      this.move(at, next)
      this.poses.mirror(this)
    })
  }

  clamp(coordinate: number, value: number): number {
    return clampTo(this.shape.coordinates[coordinate]!, value)
  }

  move(coordinate: number, value: number): void {
    this.values[coordinate] = value
    this.apply()
  }

  private apply(): void {
    motionMatrix(this.shape, this.values, this.group.motion)
    this.group.updateMatrix()
    this.onMove()
  }
}
