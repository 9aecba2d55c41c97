import { Vector2 } from 'three'
import type { Camera, Vector3 } from 'three'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'

/** In normalised coordinates. A camera that shifts the thing by less has not shown yet whether it follows. */
const CLEAR_SHIFT = 0.01
/** And less than this is rounding. */
const LEAST_SHIFT = 1e-4
/** A follower takes back at most so many times the thing's travel. It may overshoot, or watch the tip of a lever. */
const MOST_TAKEN_BACK = 2

function spotOf(point: Vector3, { eyeToWorld, projection }: CameraSnapshot): Vector2 {
  const { x, y } = point.clone().applyMatrix4(eyeToWorld.clone().invert()).applyMatrix4(projection)
  return new Vector2(x, y)
}

/**
 * Chooses the camera that each step of a drag is measured with. That is the view's camera as it is now, unless it follows
 * what is dragged: each step would then add the camera's move to the pointer's, and the thing would run away.
 * A follower is known by taking back, on the screen, the way that the thing has gone.
 */
export class DragCamera {
  /** The last step was measured with the camera as it stood before it began to follow. */
  isFollowing: boolean = false
  private uuid: string
  /** The camera as it was when it last moved for reasons of its own, and where it showed the thing. */
  private start: CameraSnapshot
  private from: Vector2
  /** The furthest that the thing has been from there, as that camera sees it. */
  private reach = 0
  /** A `restless` camera moved before there was anything to follow. A `leader` has gone further than a follower could. */
  private kind: 'still' | 'restless' | 'follower' | 'leader' = 'still'

  /** `held` is the grabbed point, in world space. The camera's matrices must be up to date, here and for each step. */
  constructor(camera: Camera, held: Vector3) {
    this.uuid = camera.uuid
    this.start = new CameraSnapshot(camera)
    this.from = spotOf(held, this.start)
  }

  /** `held` is where the steps so far have taken the grabbed point. */
  step(camera: Camera, held: Vector3): CameraSnapshot {
    const now = new CameraSnapshot(camera)
    const [unmoved, shown] = [spotOf(held, this.start), spotOf(held, now)]
    const travel = unmoved.clone().sub(this.from)
    const shift = shown.clone().sub(unmoved)
    this.reach = Math.max(this.reach, travel.length())
    const isClear = !(shift.length() <= CLEAR_SHIFT)
    const isSame = camera.uuid === this.uuid
    const mayFollow = isSame && this.mayFollow(travel, shift)
    // A camera that turns by itself, as with `autoRotate`, takes a little back by chance.
    this.isFollowing = mayFollow && (this.kind !== 'restless' || -shift.dot(travel) > travel.lengthSq() / 4)

    if (!isSame) this.kind = 'still'
    else if (this.isFollowing && isClear) this.kind = 'follower'
    // A follower may also be bringing the thing to the middle of the view.
    else if (!mayFollow && this.kind === 'follower')
      this.kind = shown.length() > this.from.length() ? 'leader' : 'still'
    else if (this.kind === 'still' && this.reach < LEAST_SHIFT && shift.length() > LEAST_SHIFT) this.kind = 'restless'

    if (!isSame || (isClear && !mayFollow)) {
      this.uuid = camera.uuid
      this.start = now
      this.from = shown
      this.reach = 0
    }
    return this.isFollowing ? this.start : now
  }

  private mayFollow(travel: Vector2, shift: Vector2): boolean {
    if (this.kind === 'leader' || !(shift.length() <= MOST_TAKEN_BACK * this.reach)) return false
    return this.kind === 'follower' || -shift.dot(travel) > LEAST_SHIFT * travel.length()
  }
}
