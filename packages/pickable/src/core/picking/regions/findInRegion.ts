import type { IdBuffer, IdRequest } from '../../backend/Backend.ts'
import { materialsOf } from '../../drawables.ts'
import { PickingError } from '../../errors.ts'
import type { RegionHits } from '../../input/HitSource.ts'
import { growRect, intersectRects, isEmptyRect } from '../../rect.ts'
import type { Extent } from '../../scene/culling/Bounds.ts'
import { ScreenBounds } from '../../scene/culling/ScreenBounds.ts'
import { WindowFrustum } from '../../scene/culling/WindowFrustum.ts'
import { toDevice } from '../../ViewFrame.ts'
import type { ViewFrame } from '../../ViewFrame.ts'
import { areaInside } from './area.ts'
import type { Area } from './area.ts'
import { Capture } from '../drawn/Capture.ts'
import type { Wanted } from '../drawn/Capture.ts'
import { GeometryShape, isPlacedByThree } from '../drawn/GeometryShape.ts'
import { idsOf } from '../drawn/readShapes.ts'
import type { ExtendedList, ExtendedObject } from '../ExtendedList.ts'
import type { ViewQueries } from '../ViewQueries.ts'
import { addArea } from '../findInside.ts'
import { HitSet } from '../HitSet.ts'
import { requestWithout } from '../omission.ts'
import type { LassoPoints, RegionOptions } from '../Picker.ts'
import type { PickTarget } from '../PickList.ts'
import { idsIn } from '../steps.ts'
import type { Steps } from '../steps.ts'
import { Doubts, mayCutOut } from './CutOutCandidates.ts'
import { clippingOf } from './Projector.ts'
import { RegionJudge } from './RegionMatcher.ts'
import { Tally } from './RegionMatches.ts'
import { together } from './together.ts'

/** Things that only their pixels can tell of are shared out among this many passes, so that few hide each other. */
const PIXEL_PASSES = 3

const selectableIn = (list: ExtendedList, listed: ExtendedObject): PickTarget[] =>
  idsOf(listed).flatMap((id) => (list.targetOf(id)?.selects ? list.targetOf(id)! : []))

function markSeen(tally: Tally, buffer: IdBuffer, list: ExtendedList, area: Area): void {
  for (const [start, end] of area.runs) {
    for (let pixel = start; pixel < end; pixel++) {
      const selects = list.targetOf(buffer.idAt(pixel))?.selects
      if (selects) tally.marksOf(selects).mark(selects.indexed ? buffer.indexAt(pixel) : 0, true)
    }
  }
}

/** What matches the region by its shape, however deep it lies and however small it is. All passes are drawn at the call. */
function* findByShape(
  view: ViewQueries,
  frame: ViewFrame,
  points: LassoPoints,
  area: Area,
  options: RegionOptions,
): Steps<Tally> {
  const { match = 'touching', ignore } = options
  const { resources, verticesIn } = view.sources
  const window = intersectRects(growRect(area.window, 1), frame.visible)
  const list = view.list(frame, window, { ignore, keeps: match === 'touching' ? 'wholeClouds' : 'everything' })
  const request = list.request()
  const polygon = points.map(([x, y]) => toDevice(frame, x, y))
  const tally = new Tally()
  const judges: RegionJudge[] = []
  const moving: (Wanted & { judge: RegionJudge; doubts?: Doubts })[] = []
  const pixelPasses: { targets: Set<PickTarget>; doubts: Doubts }[] = []
  let inPixelPasses = 0

  ;[...list.cameras.keys()].forEach((pass, at) => {
    const one = request.lists[at]!
    const frustum = new WindowFrustum(pass.camera, pass.viewport, window)
    const judge = new RegionJudge(list, pass, frustum, polygon, match, tally)
    judges.push(judge)
    // All of a Pickable's objects decide whether it is inside, and where its centre is.
    const bounds = new Map<unknown, ScreenBounds>()
    const objects = (one.objects as ExtendedObject[]).flatMap((listed) => {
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
      const isDoubtful =
        match === 'touching' &&
        !byFace &&
        (object.isMesh || object.isSprite) &&
        !object.isLineSegments2 &&
        materialsOf(object).some(
          (material) =>
            material && (mayCutOut(material) || clippingOf(object, material, resources.view.renderer).hasMore),
        )
      let doubts: Doubts | undefined
      if (isPainted || isDoubtful) {
        const pixelPass = (pixelPasses[inPixelPasses++ % PIXEL_PASSES] ??= { targets: new Set(), doubts: new Doubts() })
        for (const target of targets) pixelPass.targets.add(target)
        doubts = pixelPass.doubts
      }
      if (isPainted) continue
      if (isPlacedByThree(listed, pass, resources))
        judge.judge(listed, new GeometryShape(listed, pass, resources), extent, doubts)
      else moving.push({ list: one, listed, judge, doubts })
    }
  })

  const capture = moving.length > 0 ? new Capture(moving) : undefined
  const requests = pixelPasses.map(({ targets }): IdRequest => {
    const only = requestWithout(list, (target) => (target && targets.has(target) ? 'none' : 'all'), request)
    return { ...only, window: area.window }
  })
  const buffers = yield capture ? [...requests, capture.request] : requests
  const shapes = capture?.shapesFrom(verticesIn(buffers.at(-1)!))
  pixelPasses.forEach((_, at) => markSeen(tally, buffers[at]!, list, area))
  for (const { listed, judge, doubts } of moving) {
    if (shapes!.has(listed)) judge.judge(listed as ExtendedObject, shapes!.get(listed)!, null, doubts)
  }
  pixelPasses.forEach(({ doubts }, at) => doubts.settle(buffers[at]!, area))
  for (const judge of judges) judge.finish()
  return tally
}

function* findVisible(view: ViewQueries, frame: ViewFrame, area: Area, { ignore }: RegionOptions): Steps<HitSet> {
  const list = view.list(frame, area.window, { ignore })
  return addArea(new HitSet(), yield* idsIn(list), list, area)
}

/** The selectable things that match a polygon. */
export function* findInRegion(
  view: ViewQueries,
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
  if (includeHidden) return yield* findByShape(view, frame, points, area, options)
  if (match === 'touching') return yield* findVisible(view, frame, area, options)
  const [tally, visible] = yield* together(
    findByShape(view, frame, points, area, options),
    findVisible(view, frame, area, options),
  )
  tally.visible = visible
  return tally
}
