import { Camera, OrthographicCamera, Vector3 } from 'three'
import type { PerspectiveCamera } from 'three'
import type { CameraSnapshot } from '../core/scene/CameraSnapshot.ts'

/** Gives three's TransformControls the cameras that they work with. */
export class HandlesCamera {
  readonly flat: OrthographicCamera = new OrthographicCamera()

  /**
   * The controls turn faster the nearer the camera is, and cannot be grabbed behind it. Neither makes sense in an
   * orthographic view, so there they get a camera that shows the same from one view's height away.
   */
  facing(camera: Camera, position: Vector3): Camera {
    if (!(camera as OrthographicCamera).isOrthographicCamera) return camera
    const { flat } = this
    const { left, right, top, bottom, zoom, near, far, projectionMatrix, projectionMatrixInverse } =
      camera as OrthographicCamera
    Object.assign(flat, { left, right, top, bottom, zoom, near, far })
    flat.projectionMatrix.copy(projectionMatrix)
    flat.projectionMatrixInverse.copy(projectionMatrixInverse)
    camera.getWorldQuaternion(flat.quaternion)
    const back = new Vector3(0, 0, 1).applyQuaternion(flat.quaternion)
    const distance = camera.getWorldPosition(flat.position).clone().sub(position).dot(back)
    flat.position.addScaledVector(back, Math.abs(top - bottom) / zoom - distance)
    return flat
  }

  /** A stand-in for `camera` as it was for the snapshot. */
  asOf({ eyeToWorld, projection }: CameraSnapshot, camera: Camera): Camera {
    const { isOrthographicCamera, left, right, top, bottom, zoom, near, far } = camera as OrthographicCamera
    const { isPerspectiveCamera, fov } = camera as PerspectiveCamera
    const lens = { isOrthographicCamera, isPerspectiveCamera, left, right, top, bottom, zoom, near, far, fov }
    const earlier = Object.assign(new Camera(), lens)
    eyeToWorld.decompose(earlier.position, earlier.quaternion, earlier.scale)
    earlier.projectionMatrix.copy(projection)
    earlier.projectionMatrixInverse.copy(projection).invert()
    return earlier
  }
}
