import type { IdBuffer, IdRequest } from '../../backend/IdBuffer.ts'
import { materialsOf } from '../../drawables.ts'
import { PickingError } from '../../errors.ts'
import type { RegionHits } from '../../input/HitSource.ts'
import { growRect, intersectRects, isEmptyRect } from '../../rect.ts'
import type { Extent } from '../../scene/culling/Bounds.ts'
import { ScreenBounds } from '../../scene/culling/ScreenBounds.ts'
import { WindowFrustum } from '../../scene/culling/WindowFrustum.ts'
import { toDevice } from '../../ViewFrame.ts'
import type { ViewFrame } from '../../ViewFrame.ts'
import { Capture } from '../drawn/Capture.ts'
import type { Wanted } from '../drawn/Capture.ts'
import { GeometryShape, isPlacedByThree } from '../drawn/GeometryShape.ts'
import { idsOf, readIds } from '../drawn/readShapes.ts'
import { HitSet } from '../HitSet.ts'
import type { LassoPoints, RegionOptions } from '../Picker.ts'
import { PickList } from '../PickList.ts'
import type { PickedObject, PickSources } from '../PickList.ts'
import type { PickTarget } from '../PickTarget.ts'
import { together } from '../steps.ts'
import type { Steps } from '../steps.ts'
import { areaInside } from './area.ts'
import type { Area } from './area.ts'
import { CutOutCandidates, mayCutOut } from './CutOutCandidates.ts'
import { clippingOf } from './Projector.ts'
import { RegionMatcher } from './RegionMatcher.ts'
import { RegionMatches } from './RegionMatches.ts'

/** Things that only their pixels can tell of are shared out among this many passes, so that few hide each other. */
const PIXEL_PASSES = 3

const selectableIn = (list: PickList, listed: PickedObject): PickTarget[] =>
  idsOf(listed).flatMap((id) => (list.targetOf(id)?.selects ? list.targetOf(id)! : []))

function markSeen(matches: RegionMatches, buffer: IdBuffer, list: PickList, area: Area): void {
  for (const [start, end] of area.runs) {
    for (let pixel = start; pixel < end; pixel++) {
      const selects = list.targetOf(buffer.idAt(pixel))?.selects
      if (selects) matches.marksOf(selects).mark(selects.indexed ? buffer.indexAt(pixel) : 0, true)
    }
  }
}

/** What matches the region by its shape, however deep it lies and however small it is. All passes are drawn at the call. */
function* findByShape(
  sources: PickSources,
  frame: ViewFrame,
  points: LassoPoints,
  area: Area,
  options: RegionOptions,
): Steps<RegionMatches> {
  const { match = 'touching', ignore } = options
  const { resources } = sources
  const window = intersectRects(growRect(area.window, 1), frame.visible)
  const list = new PickList(sources, frame, window, {
    ignore,
    keeps: match === 'touching' ? 'wholeClouds' : 'everything',
  })
  const request = list.request()
  const polygon = points.map(([x, y]) => toDevice(frame, x, y))
  const matches = new RegionMatches()
  const matchers: RegionMatcher[] = []
  const moving: (Wanted & { matcher: RegionMatcher; candidates?: CutOutCandidates })[] = []
  const pixelPasses: { targets: Set<PickTarget>; candidates: CutOutCandidates }[] = []
  let inPixelPasses = 0

  ;[...list.cameras.keys()].forEach((pass, at) => {
    const one = request.lists[at]!
    const frustum = new WindowFrustum(pass.camera, pass.viewport, window)
    const matcher = new RegionMatcher(list, pass, frustum, polygon, match, matches)
    matchers.push(matcher)
    // All of a Pickable's objects decide whether it is inside, and where its centre is.
    const bounds = new Map<unknown, ScreenBounds>()
    const objects = (one.objects as PickedObject[]).flatMap((listed) => {
      const targets = selectableIn(list, listed)
      if (targets.length === 0) return []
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
      const mayBeCutOut =
        match === 'touching' &&
        !byFace &&
        (object.isMesh || object.isSprite) &&
        !object.isLineSegments2 &&
        materialsOf(object).some(
          (material) =>
            material && (mayCutOut(material) || clippingOf(object, material, resources.view.renderer).hasMore),
        )
      let candidates: CutOutCandidates | undefined
      if (isPainted || mayBeCutOut) {
        const pixelPass = (pixelPasses[inPixelPasses++ % PIXEL_PASSES] ??= {
          targets: new Set(),
          candidates: new CutOutCandidates(),
        })
        for (const target of targets) pixelPass.targets.add(target)
        candidates = pixelPass.candidates
      }
      if (isPainted) continue
      if (isPlacedByThree(listed, pass, resources))
        matcher.add(listed, new GeometryShape(listed, pass, resources), extent, candidates)
      else moving.push({ list: one, listed, matcher, candidates })
    }
  })

  const capture = moving.length > 0 ? new Capture(moving) : undefined
  const requests = pixelPasses.map(({ targets }): IdRequest => {
    const only = list.request((target) => (target && targets.has(target) ? 'none' : 'all'))
    return { ...only, window: area.window }
  })
  const buffers = yield capture ? [...requests, capture.request] : requests
  const shapes = capture?.shapesFrom(buffers.at(-1)!.floats)
  pixelPasses.forEach((_, at) => markSeen(matches, buffers[at]!, list, area))
  for (const { listed, matcher, candidates } of moving) {
    if (shapes!.has(listed)) matcher.add(listed as PickedObject, shapes!.get(listed)!, null, candidates)
  }
  pixelPasses.forEach(({ candidates }, at) => candidates.settle(buffers[at]!, area))
  for (const matcher of matchers) matcher.finish()
  return matches
}

/** Everything selectable that shows inside the area. */
function* findVisible(sources: PickSources, frame: ViewFrame, area: Area, { ignore }: RegionOptions): Steps<HitSet> {
  const list = new PickList(sources, frame, area.window, { ignore })
  const buffer = yield* readIds(list)
  const hits = new HitSet()
  let lastId = 0
  let lastIndex = 0
  for (const [start, end] of area.runs) {
    for (let pixel = start; pixel < end; pixel++) {
      const id = buffer.idAt(pixel)
      const index = buffer.indexAt(pixel)
      if (id === lastId && index === lastIndex) continue
      lastId = id
      lastIndex = index
      const selects = list.targetOf(id)?.selects
      if (selects) hits.add(selects.record, selects.indexed ? index : undefined)
    }
  }
  return hits
}

/** The selectable things that match a polygon. */
export function* findInRegion(
  sources: PickSources,
  frame: ViewFrame,
  points: LassoPoints,
  options: RegionOptions,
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
