import { Matrix4 } from 'three'
import type { ArrayCamera, Camera, PerspectiveCamera } from 'three'
import { standIn } from '../../standIn.ts'

const VIEW = ['matrixWorld', 'matrixWorldInverse'] as const
const PROJECTION = ['projectionMatrix', 'projectionMatrixInverse'] as const
const UNMOVING = { updateMatrixWorld(): void {}, updateWorldMatrix(): void {} }

/** Whether a render would give it another world matrix. */
function hasMoved(camera: Camera): boolean {
  const { parent, matrixAutoUpdate, matrix, position, quaternion, scale } = camera
  if (parent || !camera.matrixWorldAutoUpdate) return false
  return !camera.matrixWorld.equals(matrixAutoUpdate ? new Matrix4().compose(position, quaternion, scale) : matrix)
}

/** A camera's matrices as they were at one moment, to draw with again. It does not keep the camera alive. */
export class KeptCamera {
  private readonly camera: WeakRef<Camera>
  private readonly matrices: [name: (typeof VIEW | typeof PROJECTION)[number], value: Matrix4][]
  private readonly settings: object
  /** Those of an ArrayCamera. */
  private readonly inner: KeptCamera[] | undefined

  constructor(camera: Camera, { keepsProjection = true }: { keepsProjection?: boolean } = {}) {
    const { near, far, coordinateSystem, reversedDepth } = camera as PerspectiveCamera
    this.camera = new WeakRef(camera)
    this.matrices = (keepsProjection ? [...VIEW, ...PROJECTION] : VIEW).map((name) => [name, camera[name].clone()])
    // A WebGPURenderer changes the last two at a camera's first render, and then makes the projection again.
    this.settings = keepsProjection ? { near, far, coordinateSystem, _reversedDepth: reversedDepth } : {}
    this.inner = (camera as ArrayCamera).cameras?.map((one) => new KeptCamera(one))
  }

  /** A stand-in that stays as the camera was. `undefined` once that has gone. */
  frozen(): Camera | undefined {
    const camera = this.camera.deref()
    const matrices = Object.fromEntries(this.matrices.map(([name, value]) => [name, value.clone()]))
    const cameras = this.inner?.flatMap((one) => one.frozen() ?? [])
    return camera && standIn(camera, { ...matrices, ...this.settings, cameras, ...UNMOVING })
  }

  /** The camera itself if it is as it was, since an app's render hooks may look for it. */
  asItWas(): Camera | undefined {
    return this.isUnchanged() ? this.camera.deref() : this.frozen()
  }

  private isUnchanged(isOuter = true): boolean {
    const camera = this.camera.deref()
    return (
      !!camera &&
      !(isOuter && hasMoved(camera)) &&
      this.matrices.every(([name, value]) => camera[name].equals(value)) &&
      (this.inner?.every((one) => one.isUnchanged(false)) ?? true)
    )
  }
}
