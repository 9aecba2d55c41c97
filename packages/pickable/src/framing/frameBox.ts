import { MathUtils, Sphere, Vector3 } from 'three'
import type { Box3, Camera, OrthographicCamera, PerspectiveCamera } from 'three'
import { orbitOf } from '../core/compat/cameraControls.ts'

export interface FrameBoxOptions {
  /** OrbitControls, CameraControls or similar. They then orbit the centre of what is framed, within their limits. */
  controls?: object | null
  /** How much room to leave. At 1, the sphere round the target just fills the view's shorter side. @default 1.1 */
  margin?: number
  /** Makes CameraControls glide to the new view. With other controls, the camera always jumps. @default true */
  animate?: boolean
}

export type FramingCamera = PerspectiveCamera | OrthographicCamera

const isFlat = (camera: Camera): camera is OrthographicCamera => 'isOrthographicCamera' in camera

/** From how far a sphere of radius 1 fills the view. The projection knows of the zoom, the aspect and any view offset. */
function unitDistance({ projectionMatrix: { elements: e } }: Camera): number {
  const sideOf = (scale: number, offset: number): number => (Math.abs(offset) < 1 ? 1 - Math.abs(offset) : 1) / scale
  return 1 / Math.sin(Math.atan(Math.min(sideOf(e[0], e[8]), sideOf(e[5], e[9]))))
}

/** The zoom at which a sphere on the camera's axis fills the view. */
function zoomFor({ projectionMatrix: { elements: e }, zoom }: OrthographicCamera, radius: number): number {
  const fit = (scale: number, offset: number): number => zoom / (Math.abs(scale) * radius + Math.abs(offset))
  return Math.min(fit(e[0], e[12]), fit(e[5], e[13]))
}

/** Only where the sphere would be cut, and then with room to orbit and to zoom. */
function widenDepthRange(camera: FramingCamera, distance: number, radius: number): void {
  const nearest = distance - radius
  if (!isFlat(camera) && nearest > 0 && nearest < camera.near) camera.near = nearest / 10
  if (distance + radius > camera.far) camera.far = 4 * (distance + radius)
}

export function assertFraming(camera: Camera, { margin = 1 }: FrameBoxOptions): asserts camera is FramingCamera {
  if (!(margin > 0 && margin < Infinity)) throw new RangeError(`A framing margin is a number above 0, not ${margin}.`)
  if (!camera?.isCamera || !(isFlat(camera) || 'isPerspectiveCamera' in camera))
    throw new TypeError('Framing needs a PerspectiveCamera or an OrthographicCamera.')
}

/**
 * Moves a camera so that a box in world space fills its view, and stays whole as it is orbited. The camera keeps its
 * direction. Its `near` and `far` are widened where they would cut the box.
 */
export function frameBox(camera: Camera, box: Box3, options: FrameBoxOptions = {}): void {
  assertFraming(camera, options)
  if (!box?.isBox3) throw new TypeError(`frameBox() takes a Box3, not ${String(box)}.`)
  if (box.isEmpty()) return
  const { controls, margin = 1.1, animate = true } = options
  const { center, radius } = box.getBoundingSphere(new Sphere())
  if (!Number.isFinite(radius)) throw new RangeError('A box that is endless, or has a NaN in it, cannot be framed.')
  const orbit = orbitOf(controls, camera)
  const forward = camera.getWorldDirection(new Vector3())

  // A single point has no size to fit, and is only brought to the middle.
  let distance = orbit?.distance ?? camera.getWorldPosition(new Vector3()).distanceTo(center)
  let { zoom } = camera
  if (!isFlat(camera)) distance = margin * radius * unitDistance(camera) || distance || 1
  else {
    if (radius > 0) zoom = zoomFor(camera, margin * radius)
    distance = Math.max(Math.min(distance, camera.far - 2 * radius), Math.max(camera.near, 0) + 2 * radius) || 1
  }
  if (orbit) {
    distance = MathUtils.clamp(distance, ...orbit.distances)
    if (isFlat(camera)) zoom = MathUtils.clamp(zoom, ...orbit.zooms)
  }
  widenDepthRange(camera, distance, radius)

  const jump = (): void => {
    const place = center.clone().addScaledVector(forward, -distance)
    camera.position.copy(camera.parent?.worldToLocal(place) ?? place)
    camera.zoom = zoom
    camera.updateMatrix()
  }
  if (orbit) orbit.goTo({ center, distance, zoom, animate, jump })
  else jump()
  camera.updateProjectionMatrix()
  camera.updateMatrixWorld()
}
