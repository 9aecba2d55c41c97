import { Vector3 } from 'three'
import type { Aim, Grip } from '../core/input/Aim.ts'
import { planeThrough } from './dragGeometry.ts'
import type { Gizmo } from './JointDial.ts'
import type { MountedJoint } from './MountedJoint.ts'

/** In CSS pixels, on top of the pointer's own radius. */
const REACH = 4

/** A press on the ring or the knob of one coordinate. */
export interface DialPress {
  joint: MountedJoint
  coordinate: number
  /** On the handle, in world space. */
  point: Vector3
  grip: Grip
}

/** The dials of one store's `<JointGizmo>`s. They are never picked, so a press is tested against their lines. */
export class Dials {
  private readonly gizmos = new Set<Gizmo>()

  /** Returns the function that takes it out again. */
  add(gizmo: Gizmo): () => void {
    this.gizmos.add(gizmo)
    return () => void this.gizmos.delete(gizmo)
  }

  /** The nearest handle within reach. */
  pressedBy(aim: Aim): DialPress | null {
    let nearest: DialPress | null = null
    let least = Infinity
    for (const { shown } of this.gizmos) {
      const grip = shown && aim.gripNear?.(shown.joint.body.object)
      if (!shown || !grip) continue
      const [ray, edge] = [grip.rayAbove(0), grip.rayAbove(grip.radius + REACH)]
      for (const [coordinate, lines] of shown.handles.entries()) {
        for (const { start, end } of lines) {
          const point = new Vector3()
          const distance = ray.distanceSqToSegment(start, end, undefined, point)
          const level = planeThrough(point, grip.forward)
          const [under, beside] = [ray, edge].map((each) => each.intersectPlane(level, new Vector3()))
          if (!under || !beside || distance > under.distanceToSquared(beside) || distance >= least) continue
          least = distance
          nearest = { joint: shown.joint, coordinate, point, grip }
        }
      }
    }
    return nearest
  }
}
