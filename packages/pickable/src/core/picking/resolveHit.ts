import { Vector3 } from 'three'
import type { Plane } from 'three'
import type { IdBuffer, PixelSample } from '../backend/IdBuffer.ts'
import { areaOf } from '../rect.ts'
import type { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { itemOf } from '../store/findItem.ts'
import type { Hit } from '../store/hit.ts'
import { setOrigin } from '../store/HitOrigin.ts'
import { hasItemMatrices } from '../store/KeptPose.ts'
import { toNormalized } from '../ViewFrame.ts'
import type { PickList } from './PickList.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { offsetOf } from './spot.ts'
import type { Spot } from './spot.ts'

/** Below this cosine, half a pixel moves the point too far along the surface to trust its plane. */
const GRAZING = 0.02

/** `centre` is the pixel's, and `exact` the position asked about if it lies in that pixel, in normalised coordinates. */
function locate(
  camera: CameraSnapshot,
  sample: PixelSample,
  centre: readonly [number, number],
  exact: readonly [number, number] | null,
): Pick<Hit, 'point' | 'distance' | 'normal' | 'ray'> {
  let ray = camera.eyeRay(centre)
  let distance = sample.z / ray.direction.z
  const normal = sample.normal ?? ray.direction.clone()
  if (normal.dot(ray.direction) > 0) normal.negate()
  if (exact && -normal.dot(ray.direction) > GRAZING) {
    // Slide along the surface from the pixel's centre to the very position that was asked about.
    const onSurface = ray.at(distance, new Vector3())
    ray = camera.eyeRay(exact)
    distance = onSurface.sub(ray.origin).dot(normal) / ray.direction.dot(normal)
  }
  return {
    point: ray.at(distance, new Vector3()).applyMatrix4(camera.eyeToWorld),
    distance,
    normal: normal.transformDirection(camera.eyeToWorld),
    ray: ray.applyMatrix4(camera.eyeToWorld),
  }
}

/** The plane is known more exactly than the GPU has drawn it. */
function settleOnCap(hit: Hit, plane: Plane): void {
  hit.cap = true
  hit.normal = plane.normal.clone().negate()
  hit.distance = hit.ray.distanceToPlane(plane) ?? hit.distance
  hit.ray.at(hit.distance, hit.point)
}

/** The pickable pixel of the spot that is nearest to its centre, or -1. */
export function nearestPixel(buffer: IdBuffer, list: PickList, spot: Spot): number {
  let best = -1
  let bestOffset = Infinity
  for (let pixel = 0; pixel < areaOf(spot.window); pixel++) {
    const offset = list.targetOf(buffer.idAt(pixel)) ? offsetOf(list.frame, spot, pixel) : Infinity
    if (offset >= bestOffset) continue
    best = pixel
    bestOffset = offset
  }
  return best
}

export function resolveHit(buffer: IdBuffer, list: PickList, spot: Spot): ResolvedHit | null {
  const pixel = nearestPixel(buffer, list, spot)
  return pixel < 0 ? null : hitAt(buffer, list, spot, pixel)
}

/** The hit at one pickable pixel of the spot's window. */
export function hitAt(buffer: IdBuffer, list: PickList, spot: Spot, pixel: number): ResolvedHit {
  const { window } = spot
  const { object, ownerMatrix, path, data, selects, pass, hasIndex, hasNormal, cap } = list.targetOf(
    buffer.idAt(pixel),
  )!
  const owner = path.at(-1)!
  const column = window.x + (pixel % window.width)
  const row = window.y + Math.floor(pixel / window.width)
  const sample = buffer.sample(pixel)
  const place = locate(
    list.cameras.get(pass)!,
    hasNormal ? sample : { ...sample, normal: null },
    toNormalized(pass.viewport, column + 0.5, row + 0.5),
    column === spot.column && row === spot.row ? toNormalized(pass.viewport, spot.x, spot.y) : null,
  )
  const hit: Hit = { id: owner.id, path: path.map(({ id }) => id), data, object, ...place }
  if (cap) settleOnCap(hit, cap)
  if (hasIndex) {
    hit.index = buffer.indexAt(pixel)
    const item = itemOf(list.sources.registry, owner, hit.index)
    if (item) hit.item = item
  }
  const { pose, hasFeatures } = list.poseOf(object)
  const instance = hasItemMatrices(object) && !hasFeatures ? hit.index : undefined
  setOrigin(hit, { registry: list.sources.registry, owner, ownerMatrix, pose, instance })
  return { hit, owner, path, selects, pass }
}
