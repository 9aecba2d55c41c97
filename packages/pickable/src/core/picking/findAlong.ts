import { OrthographicCamera, Vector3 } from 'three'
import type { PerspectiveCamera, Ray } from 'three'

import type { Drawable } from '../drawables.ts'
import { PickingError } from '../errors.ts'

import type { Rect } from '../rect.ts'
import type { ShownPass } from '../scene/shown/ShownScene.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { findAt } from './findAt.ts'

import type { RayOptions } from './Picker.ts'
import type { ListOptions, PickSources } from './PickList.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { assertNumbers } from './spot.ts'
import type { Spot } from './spot.ts'
import type { Steps } from './steps.ts'

export type AlongListOptions = RayOptions & Pick<ListOptions, 'ownerOf' | 'asShown'>

/** The widest pixel, in world units. A GPU places an edge to a sixteenth of one at worst. */
const WIDEST_PIXEL = 2e-3
/** A pixel's width as a part of a stretch's length. Less would leave a normal to rounding. */
const PIXEL = 1e-6
/** A camera's `near` tells how small the things in its scene may be. */
const PIXEL_PER_NEAR = 0.02
/** How much farther each stretch of a long ray ends than the one before. */
const GROWTH = 16
/** Stretches overlap by this part, so that no surface falls between two. */
const OVERLAP = 1e-4
/** For a camera that states none. */
const USUAL_FAR = 1000

/** Their width is in pixels, which mean nothing along a ray. */
const hasWidth = ({ isPoints, isLine, isLineSegments2, material }: Drawable): boolean =>
  !isPoints && !isLine && (!isLineSegments2 || (material as { worldUnits?: boolean }).worldUnits === true)

/** A camera with parallel rays whose pixel at `column` and `row` looks along a stretch of the ray. */
function cameraAlong(
  ray: Ray,
  [start, end]: [number, number],
  viewport: Rect,
  { column, row }: Spot,
): OrthographicCamera {
  const size = Math.min(WIDEST_PIXEL, end * PIXEL)
  const [left, bottom] = [-(column + 0.5) * size, -(row + 0.5) * size]
  const [right, top] = [left + viewport.width * size, bottom + viewport.height * size]
  const camera = new OrthographicCamera(left, right, top, bottom, 0, end - start)
  if (Math.abs(ray.direction.y) > 0.9) camera.up.set(0, 0, -1)
  camera.lookAt(ray.direction)
  ray.at(start, camera.position)
  camera.updateMatrixWorld()
  return camera
}

/** One depth buffer cannot tell a millimetre along thousands of kilometres, so a long ray is cut up. Farthest first. */
function stretchesOf(far: number, near: number): [start: number, end: number][] {
  const pixel = near > 0 ? Math.min(WIDEST_PIXEL, near * PIXEL_PER_NEAR) : WIDEST_PIXEL
  const stretches: [number, number][] = []
  for (let start = 0, end = pixel / PIXEL; start < far * (1 - OVERLAP); start = end, end *= GROWTH)
    stretches.unshift([start * (1 - OVERLAP), Math.min(end, far)])
  return stretches
}

/** The first thing along a ray: a pick of one pixel, in which each stretch is drawn over those behind it. */
export function* findAlong(
  sources: PickSources,
  frame: ViewFrame,
  ray: Ray,
  options: AlongListOptions,
): Steps<ResolvedHit | null> {
  const { origin, direction } = ray ?? {}
  assertNumbers("A ray's origin and direction", ...[origin, direction].flatMap((one) => [one?.x, one?.y, one?.z]))
  if (direction.lengthSq() === 0) throw new PickingError('invalid-argument', "A ray's direction cannot be zero.")
  const { resources } = sources
  const main = resources.view.layers()[0]!
  const { far: given = Infinity, surface, ignore, ownerOf, asShown } = options
  if (!(given > 0)) throw new PickingError('invalid-argument', `A ray's far must be above 0, not ${given}.`)
  const { near, far: cameraFar } = main.camera as PerspectiveCamera
  const far = given < Infinity ? given : 2 * (Number.isFinite(cameraFar) ? cameraFar : USUAL_FAR)

  const { viewport } = frame.buffer
  const [column, row] = [Math.floor(viewport.width / 2), Math.floor(viewport.height / 2)]
  const spot = {
    x: column + 0.5,
    y: row + 0.5,
    column,
    row,
    radius: 0,
    window: { x: column, y: row, width: 1, height: 1 },
  }
  const along = ray.clone().set(origin, direction.clone().normalize())
  const { stencil = false, shown } = resources.renders.passes(frame, asShown ? sources.rewind : undefined)[0] ?? {}
  const stretches = stretchesOf(far, near)
  const passes = stretches.map((stretch): ShownPass => {
    const camera = cameraAlong(along, stretch, viewport, spot)
    camera.layers.mask = main.camera.layers.mask
    return { scene: main.scene, camera, viewport, scissor: viewport, clears: 'depth', stencil, isRay: true, shown }
  })
  const found = yield* findAt(
    sources,
    { frame, spot, passes },
    { surface, ignore, ownerOf, wants: hasWidth, detailCamera: main.camera },
  )
  const stretch = found && stretches[passes.indexOf(found.pass)]
  if (!stretch) return found
  const distance = stretch[0] + found.hit.distance
  Object.assign(found.hit, { ray: along, distance, point: along.at(distance, new Vector3()) })
  return found
}
