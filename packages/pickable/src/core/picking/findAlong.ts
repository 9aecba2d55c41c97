import { OrthographicCamera, Vector3 } from 'three'
import type { PerspectiveCamera, Ray } from 'three'
import type { ScenePass } from '../backend/RenderList.ts'
import type { Drawable } from '../drawables.ts'
import { PickingError } from '../errors.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { findAt } from './findAt.ts'
import type { RayOptions } from './Picker.ts'
import type { PickSources } from './PickList.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { assertNumbers } from './spot.ts'
import type { Steps } from './steps.ts'

/** A pixel's width as a part of the ray's length. Less would leave a normal to rounding, and more the place of an edge. */
const PIXEL = 2e-6
/** For a camera that states none. */
const USUAL_FAR = 1000

/** Their width is in pixels, which mean nothing along a ray. */
const hasWidth = ({ isPoints, isLine, isLineSegments2, material }: Drawable): boolean =>
  !isPoints && !isLine && (!isLineSegments2 || (material as { worldUnits?: boolean }).worldUnits === true)

/** The first thing along a ray: a pick of one pixel, by a camera with parallel rays that looks along it. */
export function* findAlong(
  sources: PickSources,
  frame: ViewFrame,
  ray: Ray,
  options: RayOptions,
): Steps<ResolvedHit | null> {
  const { origin, direction } = ray ?? {}
  assertNumbers("A ray's origin and direction", ...[origin, direction].flatMap((one) => [one?.x, one?.y, one?.z]))
  if (direction.lengthSq() === 0) throw new PickingError('invalid-argument', "A ray's direction cannot be zero.")
  const { resources } = sources
  const main = resources.view.layers()[0]!
  const { far: given = Infinity, surface, ignore } = options
  if (!(given > 0)) throw new PickingError('invalid-argument', `A ray's far must be above 0, not ${given}.`)
  const cameraFar = (main.camera as PerspectiveCamera).far
  const far = given < Infinity ? given : 2 * (Number.isFinite(cameraFar) ? cameraFar : USUAL_FAR)

  const { viewport } = frame.buffer
  const { width, height } = viewport
  const [column, row] = [Math.floor(width / 2), Math.floor(height / 2)]
  // Far from the origin, single precision cannot tell small pixels apart.
  const size = Math.max(far, 10 * origin.length()) * PIXEL
  const [left, bottom] = [-(column + 0.5) * size, -(row + 0.5) * size]
  const camera = new OrthographicCamera(left, left + width * size, bottom + height * size, bottom, 0, far)
  const along = direction.clone().normalize()
  if (Math.abs(along.y) > 0.9) camera.up.set(0, 0, -1)
  camera.layers.mask = main.camera.layers.mask
  camera.lookAt(along)
  camera.position.copy(origin)
  camera.updateMatrixWorld()

  const stencil = resources.renders.passes(frame)[0]?.stencil ?? false
  const passes: ScenePass[] = [
    { scene: main.scene, camera, viewport, scissor: viewport, clears: 'all', stencil, isRay: true },
  ]
  const spot = {
    x: column + 0.5,
    y: row + 0.5,
    column,
    row,
    radius: 0,
    window: { x: column, y: row, width: 1, height: 1 },
  }
  const from = ray.clone().set(origin, along)
  const found = yield* findAt(
    sources,
    { frame, spot, passes },
    { surface, ignore, wants: hasWidth, detailCamera: main.camera },
  )
  if (found?.pass === passes[0])
    Object.assign(found!.hit, { ray: from, point: from.at(found!.hit.distance, new Vector3()) })
  return found
}
