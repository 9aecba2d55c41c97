import { PerspectiveCamera, Vector3 } from 'three'
import type { View } from '../document/Doc.ts'

export const HOME_VIEW: View = { position: [2.1, 3.3, 5.1], target: [-0.03, 0.42, 0] }

/** The camera and the point that it orbits. They outlive documents, and exist before the canvas does. */
export class Viewpoint {
  readonly camera: PerspectiveCamera = new PerspectiveCamera(34)
  readonly target: Vector3 = new Vector3()
  /** Set by the canvas, to hear of jumps. */
  onJump: (() => void) | null = null
  /** Set by the storage, to hear of every move. */
  onMove: (() => void) | null = null

  constructor() {
    this.view = HOME_VIEW
  }

  get distance(): number {
    return this.camera.position.distanceTo(this.target)
  }

  get view(): View {
    return { position: this.camera.position.toArray(), target: this.target.toArray() }
  }

  set view({ position, target }: View) {
    this.camera.position.fromArray(position)
    this.camera.lookAt(this.target.fromArray(target))
    this.camera.updateMatrixWorld()
    this.onJump?.()
    this.onMove?.()
  }
}
