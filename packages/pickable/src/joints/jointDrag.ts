import { Vector3 } from 'three'
import type { Ray } from 'three'
import type { Aim } from '../core/input/Aim.ts'
import type { Drag, DragSource } from '../core/input/Drag.ts'
import { dragsByHit } from '../core/input/dragsByHit.ts'

import type { PointerContext } from '../core/input/PointerContext.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { Pose } from '../core/store/pose.ts'
import { internalsOf } from '../core/store/store.ts'
import { planeThrough } from './dragGeometry.ts'
import { grab } from './grab.ts'
import { Joints } from './Joints.ts'

/** What `<JointDragging>` reports when the user starts to drag a joint. */
export interface JointDragStart {
  /** The id of the joint that is being dragged. */
  id: string
  /** The pose values that the drag may change, as they were before it. */
  before: Pose
}

/** What `<JointDragging>` reports when a drag ends. Keep `before` and `after` as one undo step. */
export interface JointDragEnd extends JointDragStart {
  after: Pose
  /** True if Escape, a second finger or a lost pointer ended the drag. The pose is then back at `before`. */
  cancelled: boolean
}

export interface JointDragOptions {
  /** `'joint'` moves only the dragged joint. `'ik'` moves its whole chain, by inverse kinematics. @default 'joint' */
  mode?: 'joint' | 'ik'
  /** Called when the user starts to drag a joint. */
  onDragStart?: (drag: JointDragStart) => void
  /** Called once when a drag ends, even if it was cancelled. Keep `before` and `after` as one undo step. */
  onDragEnd?: (drag: JointDragEnd) => void
}

/** The drag of the link that this press has hit, if it can move. */
function jointDragOf(
  context: PointerContext,
  aim: Aim,
  found: ResolvedHit,
  options: () => JointDragOptions,
): Drag | null {
  const { store } = context
  if (!internalsOf(store).registry.ownsId(found.owner) || found.path.some((record) => record.options.locked))
    return null

  const { point } = found.hit
  const { forward, rayAbove, stepTo } = aim.grip(found)
  const level = planeThrough(point, forward)
  const onLevel = (ray: Ray): Vector3 => ray.intersectPlane(level, new Vector3()) ?? point.clone()
  // A press within the radius of a link holds the point under the pointer, so that the link does not jump.
  const held = onLevel(rayAbove(0))
  const hold = grab(
    internalsOf(store).service(Joints),
    {
      object: found.owner.object,
      point: held,
      ray: rayAbove(0),
      pixelUp: onLevel(rayAbove(1)).sub(held),
      forward,
    },
    options().mode ?? 'joint',
  )
  if (!hold) return null

  const { id, before } = hold
  const { poses } = internalsOf(store)
  let after: Pose | null = null
  return {
    subject: `joint ${id}`,
    move(event) {
      if (!after) options().onDragStart?.({ id, before })
      after = hold.poseFor(stepTo(event).ray) ?? after ?? before
      poses.write(after)
    },
    end: () => {
      options().onDragEnd?.({ id, before, after: poses.clamped(after ?? before), cancelled: false })
    },
    cancel() {
      if (!after) return
      poses.write(before)
      options().onDragEnd?.({ id, before, after: before, cancelled: true })
    },
  }
}

/** Drags links by their joints. */
export function jointDrags(options: () => JointDragOptions): DragSource {
  return dragsByHit((context, aim, found) => jointDragOf(context, aim, found, options))
}
