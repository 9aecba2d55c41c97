import { Group, Vector3 } from 'three'
import type { Object3D } from 'three'
import type { AnchorTracker } from './AnchorTracker.ts'

/** A group that stands on an anchor, with the world's axes and scale, wherever it is in the scene. */
export class PinGroup extends Group {
  readonly isPin: boolean = true
  override matrixWorldAutoUpdate: boolean = false
  tracker: AnchorTracker | undefined
  /** Where it is in the world. */
  readonly point: Vector3 = new Vector3()
  /** The scene that its part is in. `undefined` while that is gone or hidden. */
  partScene: Object3D | undefined
  private isLocating = false

  /** three calls this on each way to a world matrix: before a frame, and when drei's `<Html>` asks where it is. */
  override updateMatrix(): void {
    // Its part may be inside it.
    if (!this.tracker || this.isLocating) return
    this.isLocating = true
    try {
      this.partScene = this.tracker.locate(this.point)
    } finally {
      this.isLocating = false
    }
    this.visible = this.partScene !== undefined
    if (this.visible) this.matrixWorld.setPosition(this.point)
    this.matrixWorldNeedsUpdate = true
  }
}
