import { Vector3 } from 'three'
import type { Object3D, Ray } from 'three'
import type { Aim, Grip } from '../core/input/Aim.ts'
import type { Drag, DragSource } from '../core/input/Drag.ts'
import { dragsByHit } from '../core/input/dragsByHit.ts'

import type { PointerContext } from '../core/input/PointerContext.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { Pose } from '../core/store/pose.ts'
import { isLocked } from '../core/store/isLocked.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { Dials } from './Dials.ts'
import { planeThrough } from './dragGeometry.ts'
import { grab, grabOneCoordinate } from './grab.ts'
import type { GrabbedLink, LinkPress } from './grab.ts'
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

function pressAt(object: Object3D, point: Vector3, { forward, rayAbove }: Grip): LinkPress {
  const level = planeThrough(point, forward)
  const onLevel = (ray: Ray): Vector3 => ray.intersectPlane(level, new Vector3()) ?? point.clone()
  // A press within the radius of a link holds the point under the pointer, so that the link does not jump.
  const held = onLevel(rayAbove(0))
  return { object, point: held, ray: rayAbove(0), pixelUp: onLevel(rayAbove(1)).sub(held), forward }
}

/** The drag of the link that this press has hit, if it can move. */
function linkDragOf(
  { store }: PointerContext,
  aim: Aim,
  found: ResolvedHit,
  options: () => JointDragOptions,
): Drag | null {
  const { registry, service } = internalsOf(store)
  if (!registry.ownsId(found.owner) || found.path.some((record) => record.options.locked)) return null
  const grip = aim.grip(found)
  const hold = grab(service(Joints), pressAt(found.owner.object, found.hit.point, grip), options().mode ?? 'joint')
  return hold && dragOf(store, hold, grip, options)
}

/** The drag of the dial that this press is on, if its joint can move. */
function dialDragOf({ store }: PointerContext, aim: Aim, options: () => JointDragOptions): Drag | null {
  const { service } = internalsOf(store)
  const pressed = service(Dials).pressedBy(aim)
  if (!pressed?.joint.draggable || isLocked(store, pressed.joint.id)) return null
  const { joint, coordinate, point, grip } = pressed
  const press = { ...pressAt(joint.body.object, point, grip), point }
  const hold = grabOneCoordinate(service(Joints), joint, press, coordinate)
  return hold && dragOf(store, hold, grip, options)
}

function dragOf(store: PickingStore, hold: GrabbedLink, { stepTo }: Grip, options: () => JointDragOptions): Drag {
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

/** Drags joints by their dials, which are drawn in front, or else by their links. */
export function jointDrags(options: () => JointDragOptions): DragSource {
  const byLink = dragsByHit((context, aim, found) => linkDragOf(context, aim, found, options))
  return (context, aim, next) => dialDragOf(context, aim, options) ?? byLink(context, aim, next)
}
