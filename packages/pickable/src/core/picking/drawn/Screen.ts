import { Matrix4, Vector3 } from 'three'
import type { ScenePass } from '../../backend/RenderList.ts'
import type { Rect } from '../../rect.ts'
import type { CameraSnapshot } from '../../scene/CameraSnapshot.ts'

/** Takes points of the world to the canvas, as one pass did. */
export class Screen {
  readonly camera: CameraSnapshot
  readonly viewport: Rect
  readonly worldToEye: Matrix4
  /** Its x and y over its w are device pixels. Its z is that of clip space. */
  readonly worldToPixels: Matrix4

  constructor({ viewport }: ScenePass, camera: CameraSnapshot) {
    const { x, y, width, height } = viewport
    this.camera = camera
    this.viewport = viewport
    this.worldToEye = camera.eyeToWorld.clone().invert()
    this.worldToPixels = new Matrix4(
      width / 2,
      0,
      0,
      x + width / 2,
      0,
      height / 2,
      0,
      y + height / 2,
      0,
      0,
      1,
      0,
      0,
      0,
      0,
      1,
    )
      .multiply(camera.projection)
      .multiply(this.worldToEye)
  }

  /** The point's x and y in device pixels, each times its w, and that w. */
  homogeneous({ x, y, z }: Vector3, into: Vector3 = new Vector3()): Vector3 {
    const m = this.worldToPixels.elements
    return into.set(
      m[0] * x + m[4] * y + m[8] * z + m[12],
      m[1] * x + m[5] * y + m[9] * z + m[13],
      m[3] * x + m[7] * y + m[11] * z + m[15],
    )
  }

  /** How wide a device pixel is at a clip w, in world units. */
  pixelSizeAt(clipW: number): number {
    return Math.abs((2 * clipW) / (this.camera.projection.elements[5] * this.viewport.height))
  }
}
