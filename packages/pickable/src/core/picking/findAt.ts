import type { IdBuffer, IdRequest } from '../backend/Backend.ts'
import type { ListedObject, ScenePass } from '../backend/RenderList.ts'
import type { Portal } from '../compat/dreiPortals.ts'
import { askPackages } from '../compat/packages.ts'
import { materialsOf } from '../drawables.ts'
import { PickingError } from '../errors.ts'
import { NO_ID } from '../pickIds.ts'
import { growRect, intersectRects, isEmptyRect } from '../rect.ts'
import type { Hit } from '../store/hit.ts'
import { toNormalized } from '../ViewFrame.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { readShapes } from './drawn/readShapes.ts'
import type { Drawn } from './drawn/readShapes.ts'
import { Screen } from './drawn/Screen.ts'
import { SNAP_MARGIN, Snapper } from './drawn/snap.ts'
import { surfaceAt } from './drawn/surface.ts'
import { HitSet } from './HitSet.ts'
import { requestWithout } from './omission.ts'
import type { Omission } from './omission.ts'
import type { PickTarget } from './PickList.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { hitAt, nearestPixel } from './resolveHit.ts'
import { spotAt } from './spot.ts'
import type { Spot } from './spot.ts'
import { idsIn } from './steps.ts'
import type { Steps } from './steps.ts'
import { NOBODY } from './ExtendedList.ts'
import type { ExtendedList, ListOptions } from './ExtendedList.ts'
import type { ViewQueries } from './ViewQueries.ts'

const SNAP_RADIUS = 8
/** Portals may show each other. */
const DEEPEST_PORTAL = 4

/** Where to look. Without `passes`, in what the view shows. */
export interface Place {
  frame: ViewFrame
  spot: Spot
  passes?: ScenePass[]
  /** How many portals it is seen through. */
  depth?: number
}

export function placeAt(frame: ViewFrame, x: number, y: number, { radius, snap }: ListOptions): Place {
  if (snap !== undefined && !(Array.isArray(snap) && snap.every((kind) => kind === 'vertex' || kind === 'edge'))) {
    throw new PickingError(
      'invalid-argument',
      `\`snap\` is a list of 'vertex' and 'edge', not ${JSON.stringify(snap)}.`,
    )
  }
  const spot = spotAt(frame, x, y, radius ?? (snap?.length ? SNAP_RADIUS : 0))
  if (snap?.length && !isEmptyRect(spot.window))
    spot.window = intersectRects(growRect(spot.window, SNAP_MARGIN + 1), frame.visible)
  return { frame, spot }
}

/** A box proxy, and a part of a shared draw, are drawn with a geometry that is not their object's. */
const isOwnGeometry = (target: PickTarget, { object }: ListedObject): boolean =>
  target.object.geometry === object.geometry

const isMesh = ({ object }: ListedObject): boolean => !!object.isMesh && !askPackages('isOneThing', object)

/** What one ID pass shows round a spot. */
class Look {
  private readonly list: ExtendedList
  private readonly spot: Spot
  private readonly options: ListOptions
  private buffer!: IdBuffer
  private drawn = new Map<number, Drawn>()

  constructor(list: ExtendedList, spot: Spot, options: ListOptions) {
    this.list = list
    this.spot = spot
    this.options = options
  }

  *read(request: IdRequest): Steps<this> {
    const { list } = this
    const { surface, snap } = this.options
    if (!surface && !snap?.length && list.portals.size === 0) this.buffer = yield* idsIn(list, request)
    else {
      const wants = (target: PickTarget, listed: ListedObject): boolean =>
        isOwnGeometry(target, listed) &&
        (isMesh(listed)
          ? !!(surface || snap?.length || list.portals.get(target)?.texture)
          : !!snap?.length && !target.hasNormal)
      const { buffer, drawn } = yield* readShapes(list, request, wants)
      this.buffer = buffer
      this.drawn = drawn
    }
    return this
  }

  /** The nearest hit, which may be on a portal that is in no Pickable. */
  nearest(): { found: ResolvedHit; portal?: Portal; uv?: NonNullable<Hit['surface']>['uv'] } | undefined {
    const { buffer, list, spot, options } = this
    const snappable = new Map([...this.drawn].filter(([id]) => !list.portals.has(list.targetOf(id)!)))
    const snapped = options.snap?.length ? new Snapper(buffer, list, spot, snappable).find(options.snap) : undefined
    const pixel = snapped?.pixel ?? nearestPixel(buffer, list, spot)
    if (pixel < 0) return undefined
    const found = hitAt(buffer, list, spot, pixel)
    const { hit, pass } = found
    const portal = list.portals.get(list.targetOf(buffer.idAt(pixel))!)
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
      options.surface || portal?.texture
        ? surfaceAt(drawn, buffer.indexAt(pixel), hit, screen.pixelSizeAt(w))
        : undefined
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
}

/** The place in a portal's scene that shows where its mesh was hit. */
function placeBehind(
  view: ViewQueries,
  outer: Place,
  seen: NonNullable<ReturnType<Look['nearest']>>,
  options: ListOptions,
): Place | undefined {
  const { portal, found, uv } = seen
  const { frame, depth = 0 } = outer
  if (!portal || depth >= DEEPEST_PORTAL) return undefined
  const { scene, camera, texture } = portal
  const { viewport } = texture ? frame : found.pass
  const passes: ScenePass[] = [{ scene, camera, viewport, scissor: frame.visible, clears: 'all', stencil: false }]
  if (!texture) return outer.passes && !outer.depth ? undefined : { ...outer, passes, depth: depth + 1 }
  if (!uv) return undefined
  if (texture.matrixAutoUpdate) texture.updateMatrix()
  const { x, y } = texture.transformUv(uv.clone())
  // A WebGPURenderer's targets have their first row at the top.
  const down = 'isWebGPURenderer' in view.sources.resources.view.renderer ? y : 1 - y
  return { ...placeAt(frame, x * frame.css.width, down * frame.css.height, options), passes, depth: depth + 1 }
}

/** A Pickable round a portal's mesh is round what shows in it too, so it hears of clicks there as it would without them. */
function seenThrough(outer: ResolvedHit, inner: ResolvedHit): ResolvedHit {
  if (outer.owner === NOBODY) return inner
  const path = [...outer.path, ...inner.path]
  const selects = inner.selects ?? (outer.selects && { record: outer.selects.record, indexed: false })
  return { ...inner, path, selects, hit: { ...inner.hit, path: path.map(({ id }) => id) } }
}

const listAt = (view: ViewQueries, { frame, spot, passes }: Place, options: ListOptions): ExtendedList =>
  view.list(frame, spot.window, { opensPortals: true, ...options }, passes)

/** The nearest hit. What shows in a portal comes before the portal's own mesh. */
export function* findAt(view: ViewQueries, place: Place, options: ListOptions): Steps<ResolvedHit | null> {
  if (isEmptyRect(place.spot.window)) return null
  const list = listAt(view, place, options)
  const look = yield* new Look(list, place.spot, options).read(list.request())
  const seen = look.nearest()
  const behind = seen && placeBehind(view, place, seen, options)
  const inner = behind && (yield* findAt(view, behind, { ...options, detailCamera: undefined }))
  if (inner) return seenThrough(seen.found, inner)
  return (seen?.found.owner === NOBODY ? look.closePortals().nearest() : seen)?.found ?? null
}

/**
 * Everything at a place, front to back, up to the first occluder. Each pass is drawn without what the ones before it
 * found. Where reads do not block, the scene is listed anew for each.
 */
export function* findAllAt(
  view: ViewQueries,
  place: Place,
  options: ListOptions,
  blocks: boolean,
): Steps<ResolvedHit[]> {
  if (isEmptyRect(place.spot.window)) return []
  const hits = new HitSet()
  const omits: Omission = (target) => (target ? hits.omission(target.path.at(-1)!, target.hasIndex) : 'none')
  const stack: { found: ResolvedHit; drawnAt: number; all: ResolvedHit[] }[] = []
  for (let list = listAt(view, place, options); ; list = blocks ? list : listAt(view, place, options)) {
    const seen = (yield* new Look(list, place.spot, options).read(requestWithout(list, omits))).nearest()
    if (!seen || !hits.add(seen.found.owner, seen.found.hit.index)) break
    const { found } = seen
    const behind = placeBehind(view, place, seen, options)
    const inner = (behind ? yield* findAllAt(view, behind, options, blocks) : []).map((one) => seenThrough(found, one))
    stack.push({
      found,
      drawnAt: [...list.cameras.keys()].indexOf(found.pass),
      all: found.owner === NOBODY ? inner : [...inner, found],
    })
    if (found.owner === NOBODY) break
  }
  // On one pixel the peeling order is the order on the screen, overlays first. Across several it means nothing.
  if (place.spot.radius > 0) stack.sort((a, b) => b.drawnAt - a.drawnAt || a.found.hit.distance - b.found.hit.distance)
  return stack.flatMap(({ all }) => all)
}
