import { Line3, Vector3 } from 'three'
import type { IdBuffer } from '../../backend/IdBuffer.ts'
import { areaOf } from '../../rect.ts'
import type { HitSnap } from '../../store/hit.ts'
import { featuresOfShape } from '../drawn/featuresOfShape.ts'
import { Screen } from '../drawn/Screen.ts'
import type { DrawnShape } from '../drawn/Shape.ts'
import type { PickList } from '../PickList.ts'
import type { Spot } from '../spot.ts'
import type { Steps } from '../steps.ts'
import { nearPartOf } from './nearPartOf.ts'
import type { NearPart, Place } from './nearPartOf.ts'
import { Patch, primitivesWithin } from './Patch.ts'
import type { Item } from './Patch.ts'
import { pixelShowing } from './pixelShowing.ts'
import type { Primitive, Side } from './sides.ts'
import type { Ends } from './straightEdge.ts'
import { wholeEdge } from './wholeEdge.ts'

export interface Snapped {
  point: Vector3
  snap: HitSnap
  /** A pixel next to the point that shows its object. */
  pixel: number
}

/** The part of a side that comes near the pointer. */
interface NearSide extends NearPart {
  patch: Patch
  side: Side
  /** Its nearest place that can be seen, or `null` if it is hidden or is no edge. Missing until it is asked for. */
  seen?: SeenPlace | null
}

type SeenPlace = Place & { pixel: number }

const byOffset = (a: { offset: number }, b: { offset: number }): number => a.offset - b.offset

const holds = ([from, to]: Ends, point: Vector3, gap: number): boolean =>
  new Line3(from, to).closestPointToPoint(point, true, new Vector3()).distanceTo(point) <= 2 * gap

/** Finds the vertex, midpoint or edge that is nearest to the pointer on the screen, of those that can be seen. */
export class Snapper {
  private readonly buffer: IdBuffer
  private readonly list: PickList
  private readonly spot: Spot
  /** In device pixels. */
  private readonly radius: number
  private readonly patches: Patch[] = []
  private readonly wholeEdges: { patch: Patch; ends: Ends }[] = []
  private readonly projected = new Vector3()

  constructor(buffer: IdBuffer, list: PickList, spot: Spot, drawn: ReadonlyMap<number, DrawnShape>) {
    this.buffer = buffer
    this.list = list
    this.spot = spot
    this.radius = spot.radius * list.frame.scaleX
    const seen = new Map<number, Set<number>>()
    for (let pixel = 0; pixel < areaOf(list.window); pixel++) {
      const id = buffer.idAt(pixel)
      if (drawn.has(id)) seen.set(id, (seen.get(id) ?? new Set<number>()).add(buffer.indexAt(pixel)))
    }
    for (const [id, indices] of seen) this.gather(id, drawn.get(id)!, indices)
  }

  *find(kinds: readonly HitSnap['kind'][]): Steps<Snapped | undefined> {
    const vertex = kinds.includes('vertex') ? this.vertex() : undefined
    if (vertex || kinds.every((kind) => kind === 'vertex')) return vertex
    const sides = this.nearSides()
    const midpoint = kinds.includes('midpoint') ? yield* this.midpoint(sides) : undefined
    return midpoint ?? (kinds.includes('edge') ? yield* this.edge(sides) : undefined)
  }

  /** Adds a patch for each item of a target that shows in the window. */
  private gather(id: number, drawn: DrawnShape, indices: ReadonlySet<number>): void {
    const { list } = this
    const { shape, indexIsCopy, listed } = drawn
    // Of a fat line that a shader moves, only the quads are known.
    if (shape.object.isLineSegments2 && shape.corners !== 2) return
    const { pass } = list.targetOf(id)!
    const screen = new Screen(pass, list.cameras.get(pass)!)
    const { indexSource } = listed
    const featureAt = indexSource && 'attribute' in indexSource && featuresOfShape(shape, indexSource.attribute)
    for (const copy of indexIsCopy ? indices : shape.copies()) {
      if (!shape.select(copy)) continue
      const near = primitivesWithin(shape, (point) => this.beyond(screen, point))
      const whole: Item = { id, copy, drawn, screen, index: indexIsCopy ? copy : undefined }
      const byIndex = new Map<number | undefined, Primitive[]>()
      for (const primitive of near) {
        const index = featureAt ? featureAt(copy, primitive.element) : whole.index
        if (index !== undefined && !indices.has(index)) continue
        if (!byIndex.get(index)?.push(primitive)) byIndex.set(index, [primitive])
      }
      for (const [index, primitives] of byIndex) {
        const item = featureAt
          ? { ...whole, index, has: (element: number) => featureAt(copy, element) === index }
          : whole
        this.patches.push(new Patch(item, primitives, list.sources.resources))
      }
    }
  }

  private vertex(): Snapped | undefined {
    const candidates: (Place & { patch: Patch; primitive: Primitive; cut?: Side })[] = []
    for (const patch of this.patches) {
      patch.forEachCorner((point, primitive, cut) => {
        const offset = this.offsetOf(patch, point)
        if (offset <= this.radius) candidates.push({ offset, point, patch, primitive, cut })
      })
    }
    for (const { point, patch, primitive, cut } of candidates.sort(byOffset)) {
      const pixel = this.pixelShowing(patch, primitive, point)
      if (pixel !== undefined && (!cut || patch.endsAt(cut, point))) return { point, snap: { kind: 'vertex' }, pixel }
    }
    return undefined
  }

  private *midpoint(sides: readonly NearSide[]): Steps<Snapped | undefined> {
    let best: Snapped | undefined
    let least = this.radius
    for (const near of sides) {
      // A midpoint is no nearer than the side that it is on.
      if (near.offset > least) break
      if (!this.seenOf(near)) continue
      const ends = yield* this.endsOf(near)
      const point = ends[0].clone().lerp(ends[1], 0.5)
      const offset = this.offsetOf(near.patch, point)
      const pixel = offset <= least ? this.pixelShowing(near.patch, near.side.primitive, point) : undefined
      if (pixel === undefined) continue
      best = { point, snap: { kind: 'midpoint', ends }, pixel }
      least = offset
    }
    return best
  }

  private *edge(sides: readonly NearSide[]): Steps<Snapped | undefined> {
    let best: (SeenPlace & { near: NearSide }) | undefined
    for (const near of sides) {
      if (best && near.offset >= best.offset) break
      const seen = this.seenOf(near)
      if (seen && (!best || seen.offset < best.offset)) best = { ...seen, near }
    }
    return best && { point: best.point, pixel: best.pixel, snap: { kind: 'edge', ends: yield* this.endsOf(best.near) } }
  }

  /** The nearest comes first. */
  private nearSides(): NearSide[] {
    const sides: NearSide[] = []
    for (const patch of this.patches) {
      for (const side of patch.shownSides()) {
        const part = nearPartOf(side, patch.item.screen, this.spot, this.radius)
        if (part) sides.push({ offset: part.offset, middle: part.middle, places: part.places, patch, side })
      }
    }
    return sides.sort(byOffset)
  }

  private seenOf(near: NearSide): SeenPlace | null {
    if (near.seen !== undefined) return near.seen
    const { patch, side } = near
    for (const place of patch.isEdge(side, near.middle) ? near.places() : []) {
      const pixel = this.pixelShowing(patch, side.primitive, place.point)
      // A neighbour may lie along only a part of the side.
      if (pixel !== undefined && patch.isEdge(side, place.point)) return (near.seen = { ...place, pixel })
    }
    return (near.seen = null)
  }

  private *endsOf({ patch, side, middle }: NearSide): Steps<Ends> {
    const isOn = (ends: Ends): boolean => [side.from, side.to].every((end) => holds(ends, end, patch.gap))
    const known = this.wholeEdges.find((edge) => edge.patch === patch && isOn(edge.ends))
    if (known) return known.ends
    const isNear = (point: Vector3): boolean => this.beyond(patch.item.screen, point) === 0
    const ends = yield* wholeEdge(patch, side, middle, isNear, this.list.sources.resources)
    this.wholeEdges.push({ patch, ends })
    return ends
  }

  /** One bit for each side of the square round the pointer that a point is beyond. */
  private beyond(screen: Screen, point: Vector3): number {
    const { x, y, z: w } = screen.homogeneous(point, this.projected)
    const across = x - this.spot.x * w
    const up = y - this.spot.y * w
    const reach = this.radius * w
    return +(across < -reach) | (+(across > reach) << 1) | (+(up < -reach) << 2) | (+(up > reach) << 3)
  }

  private offsetOf({ item }: Patch, point: Vector3): number {
    const { x, y, z: w } = item.screen.homogeneous(point, this.projected)
    return w > 0 ? Math.hypot(x / w - this.spot.x, y / w - this.spot.y) : Infinity
  }

  private pixelShowing({ item }: Patch, { element }: Primitive, point: Vector3): number | undefined {
    return pixelShowing(this.buffer, this.list, item, element, point)
  }
}
