import { materialsOf } from '../../drawables.ts'
import { PickingError } from '../../errors.ts'
import type { RegionHits } from '../../input/HitSource.ts'
import { growRect, intersectRects, isEmptyRect } from '../../rect.ts'
import type { Extent } from '../../scene/culling/Bounds.ts'
import { ScreenBounds } from '../../scene/culling/ScreenBounds.ts'
import { WindowFrustum } from '../../scene/culling/WindowFrustum.ts'
import { toDevice } from '../../ViewFrame.ts'
import type { ViewFrame } from '../../ViewFrame.ts'
import { clippingOf } from '../../scene/clipping.ts'
import { Capture } from '../drawn/Capture.ts'
import type { Wanted } from '../drawn/Capture.ts'
import { GeometryShape, isPlacedByThree } from '../drawn/GeometryShape.ts'
import { idsOf, readIds } from '../drawn/readShapes.ts'
import type { Shape } from '../drawn/Shape.ts'
import { HitSet } from '../HitSet.ts'
import type { LassoPoints, RegionOptions } from '../Picker.ts'
import { PickList } from '../PickList.ts'
import type { ListOptions, PickedObject, PickSources } from '../PickList.ts'
import type { PickTarget } from '../PickTarget.ts'
import { together } from '../steps.ts'
import type { Steps } from '../steps.ts'
import { areaInside, forEachSelectable } from './area.ts'
import type { Area } from './area.ts'
import { cutsOut, isCustom } from './CutOutCandidates.ts'
import { PixelSearch } from './PixelSearch.ts'
import { RegionMatcher } from './RegionMatcher.ts'
import { RegionMatches } from './RegionMatches.ts'

/** Things that only their pixels can tell of are shared out among this many passes, so that few hide each other. */
const PIXEL_PASSES = 3

export type RegionListOptions = RegionOptions & Pick<ListOptions, 'asShown'>

/** An object that is compared with the region once the first passes have been read. */
interface Compared extends Wanted {
  listed: PickedObject
  matcher: RegionMatcher
  search: PixelSearch | undefined
  /** Its materials' settings may cut holes in it. */
  isCut: boolean
  /** Missing where it is captured. */
  shape: Shape | undefined
  extent: Extent | null
}

const selectableIn = (list: PickList, listed: PickedObject): PickTarget[] =>
  idsOf(listed).flatMap((id) => (list.targetOf(id)?.selects ? list.targetOf(id)! : []))

/** What matches the region by its shape, however deep it lies and however small it is. */
function* findByShape(
  sources: PickSources,
  frame: ViewFrame,
  points: LassoPoints,
  area: Area,
  options: RegionListOptions,
): Steps<RegionMatches> {
  const { match = 'touching', ignore, asShown } = options
  const { resources } = sources
  const window = intersectRects(growRect(area.window, 1), frame.visible)
  const list = new PickList(sources, frame, window, {
    ignore,
    asShown,
    keeps: match === 'touching' ? 'wholeClouds' : 'everything',
  })
  const request = list.request()
  const polygon = points.map(([x, y]) => toDevice(frame, x, y))
  const matches = new RegionMatches()
  const matchers: RegionMatcher[] = []
  const compared: Compared[] = []
  const searches: PixelSearch[] = []
  let searched = 0
  for (const [at, pass] of [...list.cameras.keys()].entries()) {
    const one = request.lists[at]!
    const frustum = new WindowFrustum(pass.camera, pass.viewport, window)
    const matcher = new RegionMatcher(list, pass, frustum, polygon, match, matches)
    matchers.push(matcher)
    // All of a Pickable's objects decide whether it is inside, and where its centre is.
    const bounds = new Map<unknown, ScreenBounds>()
    const objects = (one.objects as PickedObject[]).flatMap((listed) => {
      const targets = selectableIn(list, listed)
      // A cap adds nothing to the bounds of its solid.
      if (targets.length === 0 || (match === 'center' && targets[0]!.cap)) return []
      let extent: Extent | null = listed.extent
      if (match !== 'touching') {
        extent = resources.culler.bounds.extentOf(listed.object, frustum, pass.scene.overrideMaterial)
        for (const { selects } of targets) {
          if (!bounds.has(selects!.record)) bounds.set(selects!.record, new ScreenBounds(pass.camera, pass.viewport))
          bounds.get(selects!.record)!.add(extent)
        }
      }
      return { listed, targets, extent }
    })
    const isNear = ({ selects }: PickTarget): boolean =>
      !isEmptyRect(intersectRects(bounds.get(selects!.record)?.rect() ?? window, window))

    for (const { listed, targets, extent } of objects) {
      if (!targets.some(isNear)) continue
      const { object, indexSource, byFace } = listed
      const isPainted = !!indexSource && 'texture' in indexSource && targets[0]!.selects!.indexed
      const mayHaveHoles =
        match === 'touching' && !byFace && (object.isMesh || object.isSprite) && !object.isLineSegments2
      const materials = mayHaveHoles ? materialsOf(object).filter(Boolean) : []
      const isCut = materials.some((one) => cutsOut(one) || clippingOf(resources, object, one).together.length > 0)
      let search: PixelSearch | undefined
      if (isPainted || isCut || materials.some(isCustom)) {
        search = searches[searched++ % PIXEL_PASSES] ??= new PixelSearch(list, area, matches)
        search.add(targets, isPainted)
      }
      if (isPainted) continue
      const shape = isPlacedByThree(listed, pass, resources) ? new GeometryShape(listed, pass, resources) : undefined
      if (shape && !search) matcher.add(listed, shape, extent)
      else compared.push({ list: one, listed, matcher, search, isCut, shape, extent: shape ? extent : null })
    }
  }

  const capture = new Capture(compared.filter(({ shape }) => !shape))
  const results = yield [...searches.map((search) => search.request()), ...capture.requests]
  const captured = capture.shapesFrom(results.slice(searches.length))
  for (const { listed, matcher, search, isCut, shape = captured.get(listed), extent } of compared) {
    // Whether a custom shader discards is known only now that it has been built.
    const hasHoles =
      isCut || materialsOf(listed.object).some((one) => one?.visible && resources.backend.mayDiscard(one))
    if (shape) matcher.add(listed, shape, extent, hasHoles ? search?.candidates : undefined)
  }
  for (const [at, search] of searches.entries()) yield* search.finish(results[at]!)
  for (const matcher of matchers) matcher.finish()
  return matches
}

/** Everything selectable that shows inside the area. */
function* findVisible(
  sources: PickSources,
  frame: ViewFrame,
  area: Area,
  { ignore, asShown }: RegionListOptions,
): Steps<HitSet> {
  const list = new PickList(sources, frame, area.window, { ignore, asShown })
  const buffer = yield* readIds(list)
  const hits = new HitSet()
  forEachSelectable(buffer, list, area, ({ record }, index) => hits.add(record, index))
  return hits
}

/** The selectable things that match a polygon. */
export function* findInRegion(
  sources: PickSources,
  frame: ViewFrame,
  points: LassoPoints,
  options: RegionListOptions,
): Steps<RegionHits> {
  const { match = 'touching', includeHidden } = options
  if (!['touching', 'inside', 'center'].includes(match)) {
    throw new PickingError(
      'invalid-argument',
      `\`match\` is 'touching', 'inside' or 'center', not ${JSON.stringify(match)}.`,
    )
  }
  const area = areaInside(frame, points)
  if (isEmptyRect(area.window)) return new HitSet()
  if (includeHidden) return yield* findByShape(sources, frame, points, area, options)
  if (match === 'touching') return yield* findVisible(sources, frame, area, options)
  const [matches, visible] = yield* together(
    findByShape(sources, frame, points, area, options),
    findVisible(sources, frame, area, options),
  )
  matches.visible = visible
  return matches
}
