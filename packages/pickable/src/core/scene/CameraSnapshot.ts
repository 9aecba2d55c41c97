import { Matrix4, Ray, Vector3 } from 'three'
import type { Camera } from 'three'

/** The direction and the offset of one row of a matrix. */
function rowOf({ elements: m }: Matrix4, row: number): [Vector3, number] {
  return [new Vector3(m[row], m[row + 4], m[row + 8]), m[row + 12]!]
}

/**
 * A camera as it was at one moment, and its eye space: world units, with the eye at the origin looking down -z. That is
 * view space for an ordinary camera. It is worked out from the whole path to the screen, because map libraries fold
 * the view into `projectionMatrix` and leave the camera itself at the origin.
 */
export class CameraSnapshot {
  readonly eyeToWorld: Matrix4
  /** From eye space to clip space. */
  readonly projection: Matrix4

  constructor(camera: Camera) {
    const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    const [across, x] = rowOf(toClip, 0)
    const [up, y] = rowOf(toClip, 1)
    const [ahead, w] = rowOf(toClip, 3)
    const forward = new Vector3().crossVectors(across, up)
    const eye = new Vector3()
    const volume = forward.dot(ahead)
    if (volume !== 0) {
      // The eye is the one point whose x, y and w are all 0.
      eye.addScaledVector(forward, w).addScaledVector(up.clone().cross(ahead), x)
      eye.addScaledVector(ahead.clone().cross(across), y).divideScalar(-volume)
      forward.copy(ahead)
    } else {
      // Parallel rays run the way that depth grows, from the camera's own plane.
      eye.setFromMatrixPosition(camera.matrixWorldInverse.clone().invert())
      const [deeper, z] = rowOf(toClip, 2)
      if (forward.dot(deeper) < 0 !== (camera.reversedDepth === true)) forward.negate()
      // A camera whose view is in its projection has no place of its own, so they start on the near plane.
      if (!('isOrthographicCamera' in camera))
        eye.addScaledVector(forward, ((camera.reversedDepth ? w : -w) - z - eye.dot(deeper)) / forward.dot(deeper))
    }
    const back = forward.normalize().negate()
    const right = across.projectOnPlane(back).normalize()
    this.eyeToWorld = new Matrix4().makeBasis(right, up.crossVectors(back, right), back).setPosition(eye)
    this.projection = toClip.multiply(this.eyeToWorld)
  }

  /** The way the camera looks, in world space. */
  forward(): Vector3 {
    return new Vector3().setFromMatrixColumn(this.eyeToWorld, 2).negate()
  }

  /** In eye space, from the eye's plane. It uses no depth range, so it holds for every kind of depth buffer. */
  eyeRay([normalX, normalY]: readonly [number, number]): Ray {
    const m = this.projection.elements
    const pointAt = (z: number): Vector3 => {
      const w = m[11] * z + m[15]
      const x = normalX * w - m[8] * z - m[12]
      const y = normalY * w - m[9] * z - m[13]
      return new Vector3(x * m[5] - y * m[4], y * m[0] - x * m[1]).divideScalar(m[0] * m[5] - m[1] * m[4]).setZ(z)
    }
    const origin = pointAt(0)
    return new Ray(origin, pointAt(-1).sub(origin).normalize())
  }

  /** The ray through a position in normalised coordinates. */
  worldRay(normalized: readonly [number, number]): Ray {
    return this.eyeRay(normalized).applyMatrix4(this.eyeToWorld)
  }
}
