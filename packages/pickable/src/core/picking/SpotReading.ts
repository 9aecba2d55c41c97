import { Plane, Triangle } from 'three'
import type { OrthographicCamera, Vector2 } from 'three'
import type { IdBuffer, IdRequest } from '../backend/IdBuffer.ts'
import type { ListedObject } from '../backend/RenderList.ts'
import type { Portal } from '../compat/dreiPortals.ts'
import { askPackages } from '../compat/packages.ts'
import { materialsOf } from '../drawables.ts'
import { NO_ID } from '../pickIds.ts'
import type { Hit, HitSurface } from '../store/hit.ts'
import { toNormalized } from '../ViewFrame.ts'
import { isPlacedByThree } from './drawn/GeometryShape.ts'
import { readIds, readShapes } from './drawn/readShapes.ts'
import { Screen } from './drawn/Screen.ts'
import type { DrawnShape } from './drawn/Shape.ts'
import { surfaceAt } from './drawn/surface.ts'
import type { ListOptions, PickList } from './PickList.ts'
import { NOBODY } from './PickTarget.ts'
import type { PickTarget } from './PickTarget.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { hitAt, nearestPixel } from './resolveHit.ts'
import { Snapper } from './snaps/Snapper.ts'
import type { Snapped } from './snaps/Snapper.ts'
import type { Spot } from './spot.ts'
import type { Steps } from './steps.ts'

/** A hit, and what a pick needs to go on through the portal that it is on. */
export interface NearestHit {
  found: ResolvedHit
  portal?: Portal
  uv?: Vector2
}

/** A box proxy, and a part of a shared draw, are drawn with a geometry that is not their object's. */
const isOwnGeometry = (target: PickTarget, { object }: ListedObject): boolean =>
  target.object.geometry === object.geometry

const isMesh = ({ object }: ListedObject): boolean => !!object.isMesh && !askPackages('isOneThing', object)

/** What single precision may lose of the largest number in a calculation, with room to spare. */
const ROUNDING = 2e-6

/** Moves a hit to where its ray meets the triangle, unless the GPU saw another surface, as a shader may write. */
function settleOn(corners: HitSurface['corners'], hit: Hit, range: number): void {
  const plane = new Triangle(...corners).getPlane(new Plane())
  const facing = plane.normal.dot(hit.ray.direction)
  const distance = -plane.distanceToPoint(hit.ray.origin) / facing
  const largest = Math.max(range, ...corners.map((corner) => corner.distanceTo(hit.ray.origin)))
  if (!(Math.abs((distance - hit.distance) * facing) <= largest * ROUNDING)) return
  hit.distance = distance
  hit.normal = facing > 0 ? plane.normal.negate() : plane.normal
}

/** What one ID pass shows round a spot. */
export class SpotReading {
  private readonly list: PickList
  private readonly spot: Spot
  private readonly options: ListOptions
  private buffer!: IdBuffer
  private drawn = new Map<number, DrawnShape>()
  private snapped: Snapped | undefined

  constructor(list: PickList, spot: Spot, options: ListOptions) {
    this.list = list
    this.spot = spot
    this.options = options
  }

  *read(request: IdRequest): Steps<this> {
    const { list } = this
    const { surface, snap } = this.options
    const isRay = list.lists.some((one) => one.isRay)
    if (!surface && !snap?.length && list.table.portals.size === 0 && !isRay)
      this.buffer = yield* readIds(list, request)
    else {
      const wants = (target: PickTarget, listed: ListedObject): boolean =>
        target.cap
          ? !!snap?.length
          : isOwnGeometry(target, listed) &&
            (isMesh(listed)
              ? !!(surface || snap?.length || list.table.portals.get(target)?.texture) ||
                this.settlesOnTriangle(target, listed)
              : !!snap?.length && !target.hasNormal)
      const { buffer, drawn } = yield* readShapes(list, request, wants)
      this.buffer = buffer
      this.drawn = drawn
      const snappable = new Map([...drawn].filter(([id]) => !list.table.portals.has(list.targetOf(id)!)))
      if (snap?.length) this.snapped = yield* new Snapper(buffer, list, this.spot, snappable).find(snap)
    }
    return this
  }

  /** The nearest hit, which may be on a portal that is in no Pickable. */
  nearest(): NearestHit | undefined {
    const { buffer, list, spot, options, snapped } = this
    const pixel = snapped?.pixel ?? nearestPixel(buffer, list, spot)
    if (pixel < 0) return undefined
    const found = hitAt(buffer, list, spot, pixel)
    const { hit, pass } = found
    const portal = list.table.portals.get(list.targetOf(buffer.idAt(pixel))!)
    const drawn = this.drawn.get(buffer.idAt(pixel))
    if (!drawn) return { found, portal }

    const screen = new Screen(pass, list.cameras.get(pass)!)
    const { x, y, z: w } = screen.homogeneous(snapped?.point ?? hit.point)
    if (snapped) {
      hit.point = snapped.point.clone()
      hit.snap = snapped.snap
      hit.ray = screen.camera.worldRay(toNormalized(pass.viewport, x / w, y / w))
      hit.distance = hit.point.clone().sub(hit.ray.origin).dot(hit.ray.direction)
    }
    const surface =
      !hit.cap && (options.surface || portal?.texture || pass.isRay)
        ? surfaceAt(drawn, buffer.indexAt(pixel), hit, screen.pixelSizeAt(w))
        : undefined
    if (surface && pass.isRay) settleOn(surface.corners, hit, (pass.camera as OrthographicCamera).far)
    // A proxy is drawn with a material of ours.
    if (surface && options.surface)
      hit.surface = {
        ...surface,
        material: materialsOf(hit.object as never)[surface.materialIndex] ?? surface.material,
      }
    return { found, portal, uv: surface?.uv }
  }

  /** From now on, portals that are in no Pickable are only in the way. */
  closePortals(): this {
    const { buffer, list } = this
    this.buffer = {
      idAt: (pixel) => (list.targetOf(buffer.idAt(pixel))?.path[0] === NOBODY ? NO_ID : buffer.idAt(pixel)),
      indexAt: (pixel) => buffer.indexAt(pixel),
      sample: (pixel) => buffer.sample(pixel),
    }
    return this
  }

  /** Along a ray, the triangle is more exact than the GPU. It costs a pass for a shader, so that is only for far hits. */
  private settlesOnTriangle({ pass, hasNormal }: PickTarget, listed: ListedObject): boolean {
    if (!pass.isRay || !hasNormal) return false
    const isNearest = pass === [...this.list.cameras.keys()].at(-1)
    return !isNearest || isPlacedByThree(listed, pass, this.list.sources.resources)
  }
}
