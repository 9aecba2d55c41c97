import type { ScenePass } from '../backend/RenderList.ts'
import { PickingError } from '../errors.ts'
import { growRect, intersectRects, isEmptyRect } from '../rect.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { HitSet } from './HitSet.ts'
import type { Omission } from './omission.ts'
import { PickList } from './PickList.ts'
import type { ListOptions, PickSources } from './PickList.ts'
import { NOBODY } from './PickTarget.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { SNAP_MARGIN } from './snaps/pixelShowing.ts'
import { spotAt } from './spot.ts'
import type { Spot } from './spot.ts'
import { SpotReading } from './SpotReading.ts'
import type { NearestHit } from './SpotReading.ts'
import type { Steps } from './steps.ts'

const SNAP_RADIUS = 8
const SNAP_KINDS = new Set(['vertex', 'midpoint', 'edge'])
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
  if (snap !== undefined && !(Array.isArray(snap) && snap.every((kind) => SNAP_KINDS.has(kind)))) {
    throw new PickingError(
      'invalid-argument',
      `\`snap\` is a list of 'vertex', 'midpoint' and 'edge', not ${JSON.stringify(snap)}.`,
    )
  }
  const spot = spotAt(frame, x, y, radius ?? (snap?.length ? SNAP_RADIUS : 0))
  if (snap?.length && !isEmptyRect(spot.window))
    spot.window = intersectRects(growRect(spot.window, SNAP_MARGIN + 1), frame.visible)
  return { frame, spot }
}

/** The place in a portal's scene that shows where its mesh was hit. */
function placeBehind(sources: PickSources, outer: Place, seen: NearestHit, options: ListOptions): Place | undefined {
  const { portal, found, uv } = seen
  const { frame, depth = 0 } = outer
  if (!portal || depth >= DEEPEST_PORTAL) return undefined
  const { scene, camera, texture } = portal
  const { viewport } = texture ? frame : found.pass
  const pass: ScenePass = { scene, camera, viewport, scissor: frame.visible, clears: 'all', stencil: false }
  const passes = [options.asShown ? sources.resources.renders.inPortal(pass, sources.rewind) : pass]
  if (!texture) return outer.passes && !outer.depth ? undefined : { ...outer, passes, depth: depth + 1 }
  if (!uv) return undefined
  if (texture.matrixAutoUpdate) texture.updateMatrix()
  const { x, y } = texture.transformUv(uv.clone())
  // A WebGPURenderer's targets have their first row at the top.
  const down = 'isWebGPURenderer' in sources.resources.view.renderer ? y : 1 - y
  return { ...placeAt(frame, x * frame.css.width, down * frame.css.height, options), passes, depth: depth + 1 }
}

/** A Pickable round a portal's mesh is round what shows in it too, so it hears of clicks there as it would without them. */
function seenThrough(outer: ResolvedHit, inner: ResolvedHit): ResolvedHit {
  if (outer.owner === NOBODY) return inner
  const path = [...outer.path, ...inner.path]
  const selects = inner.selects ?? (outer.selects && { record: outer.selects.record, indexed: false })
  return { ...inner, path, selects, hit: { ...inner.hit, path: path.map(({ id }) => id) } }
}

const listAt = (sources: PickSources, { frame, spot, passes }: Place, options: ListOptions): PickList =>
  new PickList(sources, frame, spot.window, { opensPortals: true, ...options }, passes)

/** The nearest hit. What shows in a portal comes before the portal's own mesh. */
export function* findAt(sources: PickSources, place: Place, options: ListOptions): Steps<ResolvedHit | null> {
  if (isEmptyRect(place.spot.window)) return null
  const list = listAt(sources, place, options)
  const reading = yield* new SpotReading(list, place.spot, options).read(list.request())
  const seen = reading.nearest()
  const behind = seen && placeBehind(sources, place, seen, options)
  const inner = behind && (yield* findAt(sources, behind, { ...options, detailCamera: undefined }))
  if (inner) return seenThrough(seen.found, inner)
  return (seen?.found.owner === NOBODY ? reading.closePortals().nearest() : seen)?.found ?? null
}

/**
 * Everything at a place, front to back, up to the first occluder. Each pass is drawn without what the ones before it
 * found. Where reads do not block, the scene is listed anew for each.
 */
export function* findAllAt(sources: PickSources, place: Place, options: ListOptions): Steps<ResolvedHit[]> {
  if (isEmptyRect(place.spot.window)) return []
  const blocks = sources.resources.backend.readSync !== undefined
  const hits = new HitSet()
  const omits: Omission = (target) => (target ? hits.omission(target.path.at(-1)!, target.hasIndex) : 'none')
  const stack: { found: ResolvedHit; drawnAt: number; all: ResolvedHit[] }[] = []
  for (let list = listAt(sources, place, options); ; list = blocks ? list : listAt(sources, place, options)) {
    const seen = (yield* new SpotReading(list, place.spot, options).read(list.request(omits))).nearest()
    if (!seen || !hits.add(seen.found.owner, seen.found.hit.index)) break
    const { found } = seen
    const behind = placeBehind(sources, place, seen, options)
    const inner = (behind ? yield* findAllAt(sources, behind, options) : []).map((one) => seenThrough(found, one))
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
