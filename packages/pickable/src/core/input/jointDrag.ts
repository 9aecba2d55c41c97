import { Vector3 } from 'three'
import type { Ray } from 'three'
import { planeThrough } from '../joints/dragGeometry.ts'
import { grab } from '../joints/grab.ts'
import { Joints } from '../joints/Joints.ts'
import { lensOf, worldRay } from '../picking/surface.ts'
import type { Pose } from '../store/pose.ts'
import { internalsOf } from '../store/store.ts'
import { frameOf, toDevice, toNormalized } from '../view.ts'
import { radiusFor } from './options.ts'
import { aimOf } from './PointerContext.ts'
import type { Drag, PointerContext } from './PointerContext.ts'

export interface JointDragStart {
  /** The joint whose link is held. */
  id: string
  /** The keys that the drag may change, as they were. */
  before: Pose
}

export interface JointDragEnd extends JointDragStart {
  after: Pose
  /** Escape, a second finger or a lost pointer. The pose is back at `before`. */
  cancelled: boolean
}

export interface JointDragOptions {
  /** `'joint'` moves the held link's own joint; `'ik'` moves its whole chain. @default 'joint' */
  mode?: 'joint' | 'ik'
  /** A link has begun to move. */
  onDragStart?: (drag: JointDragStart) => void
  /** Once for each `onDragStart`. Keep `before` and `after` as one undo step. */
  onDragEnd?: (drag: JointDragEnd) => void
}

/** The drag of the link under this press, if there is one. It must be known at once, so this pick blocks. */
export function jointDragFrom(
  context: PointerContext,
  press: PointerEvent,
  options: () => JointDragOptions,
): Drag | null {
  const { store, picker } = context
  const [x, y] = aimOf(context, press)
  const finding = picker.findSync(x, y, { radius: radiusFor(context.options, press.pointerType) })
  if (!finding) return null
  const { point } = finding.hit
  const { camera } = picker.view.layers()[finding.slot.layer]!
  const rayAt = (across: number, down: number): Ray => {
    const frame = frameOf(picker.view)
    return worldRay(lensOf(camera), toNormalized(frame, ...toDevice(frame, across, down)))
  }
  const forward = camera.getWorldDirection(new Vector3())
  const level = planeThrough(point, forward)
  const onLevel = (ray: Ray): Vector3 => ray.intersectPlane(level, new Vector3()) ?? point.clone()
  // A press within the radius of a link holds the point under the pointer, so that the link does not jump.
  const held = onLevel(rayAt(x, y))
  const hold = grab(
    internalsOf(store).service(Joints),
    {
      object: finding.owner.object,
      point: held,
      ray: rayAt(x, y),
      pixelUp: onLevel(rayAt(x, y - 1)).sub(held),
      forward,
    },
    options().mode ?? 'joint',
  )
  if (!hold) return null

  const { id, before } = hold
  const { poses } = internalsOf(store)
  let after: Pose | null = null
  return {
    move(event) {
      if (!after) options().onDragStart?.({ id, before })
      after = hold.poseFor(rayAt(...aimOf(context, event))) ?? after ?? before
      poses.write(after)
    },
    end: () => options().onDragEnd?.({ id, before, after: poses.clamped(after ?? before), cancelled: false }),
    cancel() {
      if (!after) return
      poses.write(before)
      options().onDragEnd?.({ id, before, after: before, cancelled: true })
    },
  }
}
