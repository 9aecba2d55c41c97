import { Box3, Matrix4, NormalBlending, Vector3 } from 'three'
import type { Material, Plane } from 'three'
import type { ScenePass } from '../../backend/RenderList.ts'
import { itemKindOf } from '../../items.ts'
import { idOfItem } from '../../pickIds.ts'
import { clippingOf } from '../../scene/clipping.ts'
import type { Extent } from '../../scene/culling/Bounds.ts'
import { roundingIn } from '../../scene/culling/GeometryBoxes.ts'
import { outsideOf, planesIn } from '../../scene/culling/planes.ts'
import type { WindowFrustum } from '../../scene/culling/WindowFrustum.ts'
import { featuresOfShape } from '../drawn/featuresOfShape.ts'
import { GeometryShape } from '../drawn/GeometryShape.ts'
import { Screen } from '../drawn/Screen.ts'
import { hasCopies } from '../drawn/Shape.ts'
import type { ElementRange, Shape } from '../drawn/Shape.ts'
import type { RegionOptions } from '../Picker.ts'
import type { PickedObject, PickList } from '../PickList.ts'
import type { CutOutCandidates } from './CutOutCandidates.ts'
import { Projector, widened } from './Projector.ts'
import type { ItemMarks, RegionMatches } from './RegionMatches.ts'
import { ScreenRegion } from './ScreenRegion.ts'

type Match = NonNullable<RegionOptions['match']>

/** What is known of a material when the query is called. */
interface Paint {
  planes: Plane[]
  isTooFaint: boolean
}

/** How an object's index follows from a copy and a primitive, and whether only the primitive decides it. */
function indexingOf(
  { byFace, indexSource, object }: PickedObject,
  shape: Shape,
): { indexOf(copy: number, element: number): number; by: 'primitive' | 'copy' | 'feature' } | undefined {
  if (byFace)
    return shape.corners === 3 ? { indexOf: (_, element) => Math.floor(element / 3), by: 'primitive' } : undefined
  if (indexSource && 'attribute' in indexSource) {
    const indexOf = featuresOfShape(shape, indexSource.attribute)
    return indexOf && { indexOf, by: 'feature' }
  }
  if (itemKindOf(object) === 'point') return { indexOf: (_, element) => shape.vertexOf(element), by: 'primitive' }
  return { indexOf: hasCopies(object) ? (copy) => copy : () => 0, by: 'copy' }
}

/** Compares the shapes of one pass with a region, and notes the outcome in `matches`. Make it when the query is called. */
export class RegionMatcher {
  private readonly list: PickList
  private readonly matches: RegionMatches
  private readonly match: Match
  private readonly region: ScreenRegion
  private readonly projector: Projector
  private readonly frustum: WindowFrustum
  private readonly centred = new Map<ItemMarks, Plane[]>()

  constructor(
    list: PickList,
    pass: ScenePass,
    frustum: WindowFrustum,
    polygon: [number, number][],
    match: Match,
    matches: RegionMatches,
  ) {
    this.list = list
    this.matches = matches
    this.match = match
    this.frustum = frustum
    this.region = new ScreenRegion(polygon, pass.scissor)
    this.projector = new Projector(pass, new Screen(pass, list.cameras.get(pass)!))
  }

  /** With `candidates`, triangles that touch the region are noted there and not in `matches`. */
  add(listed: PickedObject, shape: Shape, extent: Extent | null, candidates?: CutOutCandidates): void {
    const { match, projector, region } = this
    const indexing = indexingOf(listed, shape)
    if (!indexing) return
    const { indexOf, by } = indexing
    const paints = new Map(shape.ranges.map(({ material }) => [material, this.paintOf(listed, material)]))
    if (this.addCloud(listed, shape, paints)) return
    const misses = this.missesOf(extent)
    const copyBox = new Box3()
    let [lastId, marks, indexed] = [0, undefined as ItemMarks | undefined, false]
    const markFor = (index: number): ItemMarks | undefined => {
      const id = idOfItem(listed.ids, index)
      if (id === lastId) return marks
      const selects = this.list.targetOf(id)?.selects
      lastId = id
      indexed = !!selects?.indexed
      return (marks = selects ? this.matches.marksOf(selects) : undefined)
    }

    let copy = 0
    /** True once the rest of the copy can change nothing. */
    const visit = (element: number, { material }: ElementRange): boolean => {
      const index = indexOf(copy, element)
      const own = index >= 0 && markFor(index)
      if (!own) return by === 'copy'
      const item = indexed ? index : 0
      const isOneItem = by === 'copy' || (!indexed && typeof listed.ids === 'number')
      if (match === 'inside' ? own.isOutside(item) : match === 'touching' && own.isInside(item)) return isOneItem
      const { planes, isTooFaint } = paints.get(material)!
      if (isTooFaint) return false
      const shows = projector.project(shape, element, match === 'center' ? [] : planes)
      const { outline, corners, isCutByDepth } = projector
      if (match === 'center') {
        if (!projector.wasDrawn) return false
        if (indexed && by === 'primitive') {
          const centre = corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length)
          if (this.holds(centre, planes)) own.mark(item, true)
          return false
        }
        const box = indexed && by === 'copy' ? copyBox : own.boxOf(item)
        for (const corner of corners) box.expandByPoint(corner)
        this.centred.set(own, planes)
        return false
      }
      const width = shape.corners < 3 ? shape.widthAt(shape.vertexOf(element), projector.clipW) : 0
      if (match === 'inside') {
        const drawn = shows && width > 1 ? widened(outline, width) : outline
        if (shows || isCutByDepth) own.mark(item, !isCutByDepth && region.encloses(drawn))
        return false
      }
      if (!shows) return false
      if (shape.corners < 3) {
        const touches =
          shape.corners === 1
            ? region.touchesPoint(outline[0]!, outline[1]!, width)
            : region.touches(outline) || region.touches(widened(outline, width))
        if (touches) own.mark(item, true)
      } else if (region.touches(outline)) {
        const area = projector.area()
        // A shader hides a triangle by putting its corners in one place.
        if (!shape.showsSide(material, area) || (corners[0]!.equals(corners[1]!) && corners[0]!.equals(corners[2]!)))
          return false
        if (candidates) candidates.add(own, item, outline, area)
        else own.mark(item, true)
      }
      return false
    }

    for (copy of shape.copies()) {
      const isOneItem = by === 'copy' && markFor(indexOf(copy, 0))
      if (by === 'copy' && !isOneItem) continue
      const isMiss = misses(copy)
      if (isMiss && (match === 'touching' || (isOneItem && indexed))) continue
      if (!shape.select(copy)) continue
      shape.forEachPrimitive(visit)
      if (copyBox.isEmpty()) continue
      if (this.holds(copyBox.getCenter(new Vector3()), this.centred.get(marks!)!)) marks!.mark(indexOf(copy, 0), true)
      copyBox.makeEmpty()
    }
  }

  /** Call when every shape has been judged. */
  finish(): void {
    for (const [marks, planes] of this.centred) {
      for (const [item, box] of marks.boxes)
        if (this.holds(box.getCenter(new Vector3()), planes)) marks.mark(item, true)
      marks.boxes.clear()
    }
  }

  private holds(point: Vector3, planes: readonly Plane[]): boolean {
    return this.projector.place([point], planes) && this.region.touches(this.projector.outline)
  }

  private paintOf({ object, cut }: PickedObject, material: Material): Paint {
    const { resources } = this.list.sources
    const { transparent, blending, opacity } = material
    const hasOwnAlpha = 'isShaderMaterial' in material || (material as { opacityNode?: unknown }).opacityNode
    const isTooFaint =
      transparent && blending === NormalBlending && !hasOwnAlpha && (opacity < resources.alphaThreshold || opacity <= 0)
    return { planes: clippingOf(resources, object, material, cut).planes, isTooFaint }
  }

  /** Tells the copies that are sure to be nowhere near the region. */
  private missesOf(extent: Extent | null): (copy: number) => boolean {
    const items = extent?.placements?.items
    if (!items) return () => false
    const planes = planesIn(this.frustum.planes(extent.margin), extent.matrix, roundingIn(extent.box))
    const box = new Float64Array(6)
    return (copy) => copy < items.count && (items.boxAt(copy, box), outsideOf(planes, box, 0))
  }

  /** The quick way, for a plain cloud whose points are selected one by one. False for anything else. */
  private addCloud(
    { object, ids, indexSource, subset }: PickedObject,
    shape: Shape,
    paints: Map<Material, Paint>,
  ): boolean {
    const selects = typeof ids === 'number' && this.list.targetOf(ids)?.selects
    const floats = shape instanceof GeometryShape && shape.floats
    const [range] = shape.ranges
    const isPlain =
      itemKindOf(object) === 'point' && !indexSource && !subset && !shape.geometry.index && shape.ranges.length === 1
    if (!selects || !selects.indexed || !floats || !isPlain || this.match === 'inside') return false
    const { planes, isTooFaint } = paints.get(range!.material)!
    if (planes.length > 0 || isTooFaint) return false

    const { region, projector } = this
    const { left, bottom, right, top } = region
    const marks = this.matches.marksOf(selects)
    const isSized = this.match === 'touching'
    const [a, b, , c, d, e, , f, g, h, , i, j, k, , l] = new Matrix4().multiplyMatrices(
      projector.screen.worldToPixels,
      shape.toWorld,
    ).elements
    const depths = planesIn(
      Float64Array.from(projector.depthPlanes.flatMap(({ normal, constant }) => [...normal, constant])),
      shape.toWorld,
    )
    marks.reserve(range!.end)
    for (let point = range!.start; point < range!.end; point++) {
      const x = floats[point * 3]!
      const y = floats[point * 3 + 1]!
      const z = floats[point * 3 + 2]!
      const w = c * x + f * y + i * z + l
      const column = (a * x + d * y + g * z + j) / w
      const row = (b * x + e * y + h * z + k) / w
      const width = isSized ? shape.widthAt(point, w) : 0
      const half = width / 2 + 0.5
      if (!(column + half >= left && column - half <= right && row + half >= bottom && row - half <= top)) continue
      if (depths[0]! * x + depths[1]! * y + depths[2]! * z + depths[3]! < 0) continue
      if (depths[4]! * x + depths[5]! * y + depths[6]! * z + depths[7]! < 0) continue
      if (isSized ? region.touchesPoint(column, row, width) : region.contains(column, row)) marks.mark(point, true)
    }
    return true
  }
}
