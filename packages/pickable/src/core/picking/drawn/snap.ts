import { Vector3 } from 'three'
import type { MeshStandardMaterial } from 'three'
import type { IdBuffer } from '../../backend/IdBuffer.ts'
import { NO_ID } from '../../pickIds.ts'
import { areaOf } from '../../rect.ts'
import type { HitSnap } from '../../store/hit.ts'
import { toNormalized } from '../../ViewFrame.ts'
import type { PickOptions } from '../Picker.ts'
import type { PickList } from '../PickList.ts'
import type { Spot } from '../spot.ts'
import { Creases } from './creases.ts'
import type { NearPrimitive } from './creases.ts'
import { Screen } from './Screen.ts'
import type { DrawnShape } from './Shape.ts'

/** How many device pixels from a corner its own object must show. A sharp tip covers none that is nearer. */
export const SNAP_MARGIN: number = 2
/** As a part of the distance: rounding in single precision moves a vertex by less. */
const ROUNDING = 2e-6

export interface Snapped {
  point: Vector3
  snap: HitSnap
  /** A pixel next to the point that shows its object. */
  pixel: number
}

/** One copy of a target that shows in the window, and its primitives that come within the radius. */
interface Patch {
  id: number
  /** What the ID buffer must have for a pixel to be of this copy. */
  index?: number
  drawn: DrawnShape
  screen: Screen
  near: NearPrimitive[]
  /** Those of `near` that face the camera. */
  shown: NearPrimitive[]
}

interface Candidate {
  offset: number
  point: Vector3
  patch: Patch
  primitive: NearPrimitive
  /** The corner, or the first of the edge's two. */
  corner: number
}

/** Finds the vertex or the edge that is nearest to the pointer on the screen, of those that can be seen. */
export class Snapper {
  private readonly buffer: IdBuffer
  private readonly list: PickList
  private readonly spot: Spot
  /** In device pixels. */
  private readonly radius: number
  private readonly patches: Patch[] = []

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
    for (const [id, indices] of seen) {
      const one = drawn.get(id)!
      // Of a fat line that a shader moves, only the quads are known.
      if (one.shape.object.isLineSegments2 && one.shape.corners !== 2) continue
      const { pass } = list.targetOf(id)!
      const screen = new Screen(pass, list.cameras.get(pass)!)
      for (const copy of one.indexIsCopy ? indices : one.shape.copies()) {
        if (!one.shape.select(copy)) continue
        this.gather({ id, index: one.indexIsCopy ? copy : undefined, drawn: one, screen, near: [], shown: [] })
      }
    }
  }

  find(kinds: NonNullable<PickOptions['snap']>): Snapped | undefined {
    return (kinds.includes('vertex') ? this.vertex() : undefined) ?? (kinds.includes('edge') ? this.edge() : undefined)
  }

  private gather(patch: Patch): void {
    const { spot, radius } = this
    const { shape } = patch.drawn
    const corners = Array.from({ length: shape.corners }, () => new Vector3())
    const projected = corners.map(() => new Vector3())
    shape.forEachPrimitive((element, { material }) => {
      // One bit for each side of the square round the pointer that every corner is beyond.
      let beyond = 15
      for (let at = 0; at < corners.length; at++) {
        if (!shape.vertexAt(shape.vertexOf(element + at), corners[at]!)) return
        const { x, y, z: w } = patch.screen.homogeneous(corners[at]!.applyMatrix4(shape.toWorld), projected[at])
        const [across, up, reach] = [x - spot.x * w, y - spot.y * w, radius * w]
        beyond &= +(across < -reach) | (+(across > reach) << 1) | (+(up < -reach) << 2) | (+(up > reach) << 3)
      }
      if (beyond) return
      const primitive = {
        element,
        material: material as MeshStandardMaterial,
        corners: corners.map((one) => one.clone()),
      }
      const area = projected[2] ? projected[0]!.cross(projected[1]!).dot(projected[2]) : undefined
      if (area === 0 && corners[1]!.sub(corners[0]!).cross(corners[2]!.sub(corners[0]!)).lengthSq() === 0) return
      patch.near.push(primitive)
      if (area === undefined || shape.showsSide(material, area)) patch.shown.push(primitive)
    })
    this.patches.push(patch)
  }

  private vertex(): Snapped | undefined {
    const candidates: Candidate[] = []
    const projected = new Vector3()
    for (const patch of this.patches) {
      for (const primitive of patch.shown) {
        primitive.corners.forEach((point, corner) => {
          const offset = this.offsetOf(patch.screen.homogeneous(point, projected))
          if (offset <= this.radius) candidates.push({ offset, point, patch, primitive, corner })
        })
      }
    }
    for (const candidate of candidates.sort((a, b) => a.offset - b.offset)) {
      const pixel = this.pixelShowing(candidate)
      if (pixel !== undefined) return { point: candidate.point, snap: { kind: 'vertex' }, pixel }
    }
    return undefined
  }

  private edge(): Snapped | undefined {
    const candidates: Candidate[] = []
    for (const patch of this.patches) {
      const { shape } = patch.drawn
      const reach = patch.near[0]?.corners[0]!.clone().applyMatrix4(patch.screen.worldToEye).length() ?? 0
      const creases = new Creases(shape, patch.near, ROUNDING * reach)
      for (const primitive of patch.shown) {
        for (let corner = 0; corner < (shape.corners === 3 ? 3 : shape.corners - 1); corner++) {
          const places = this.placesOn(patch.screen, primitive.corners[corner]!, primitive.corners[(corner + 1) % 3]!)
          const first = places.next().value
          if (!first || (shape.corners === 3 && !creases.has(primitive, corner, first.middle))) continue
          for (const { offset, point } of [first, ...places])
            candidates.push({ offset, point, patch, primitive, corner })
        }
      }
    }
    for (const candidate of candidates.sort((a, b) => a.offset - b.offset)) {
      const { point, primitive, corner } = candidate
      const pixel = this.pixelShowing(candidate)
      const ends = [primitive.corners[corner]!, primitive.corners[(corner + 1) % 3]!] as const
      if (pixel !== undefined) return { point, snap: { kind: 'edge', ends }, pixel }
    }
    return undefined
  }

  private offsetOf({ x, y, z: w }: Vector3): number {
    return w > 0 ? Math.hypot(x / w - this.spot.x, y / w - this.spot.y) : Infinity
  }

  /** The point of an edge that is nearest to the pointer, and then others within the radius, in case that is hidden. */
  private *placesOn(
    screen: Screen,
    start: Vector3,
    end: Vector3,
  ): Generator<{ offset: number; point: Vector3; middle: Vector3 }, undefined> {
    const { spot, radius } = this
    const ends = [start, end].map((point) => ({ point, projected: screen.homogeneous(point) }))
    const [far, near] = ends.sort((a, b) => b.projected.z - a.projected.z) as [(typeof ends)[0], (typeof ends)[0]]
    if (!(far.projected.z > 0)) return
    // An edge that reaches behind the eye is cut off just before it.
    const kept = Math.min(1, (far.projected.z * (1 - 1e-6)) / (far.projected.z - near.projected.z))
    const [from, to] = [far.projected, far.projected.clone().lerp(near.projected, kept)]
    const [x, y] = [from.x / from.z, from.y / from.z]
    const [across, up] = [to.x / to.z - x, to.y / to.z - y]
    const length = Math.hypot(across, up)
    if (!(length > 0)) return
    const foot = ((spot.x - x) * across + (spot.y - y) * up) / length
    const aside = Math.abs((spot.x - x) * up - (spot.y - y) * across) / length
    const half = Math.sqrt(radius ** 2 - aside ** 2)
    const [first, last] = [Math.max(0, foot - half), Math.min(length, foot + half)]
    if (!(first <= last)) return
    const pointAt = (pixels: number): Vector3 => {
      const share = pixels / length
      return far.point.clone().lerp(near.point, (kept * share * from.z) / (share * from.z + (1 - share) * to.z))
    }
    const middle = pointAt((first + last) / 2)
    const nearest = Math.max(first, Math.min(last, foot))
    yield { offset: Math.hypot(aside, nearest - foot), point: pointAt(nearest), middle }
    for (let pixels = first + 0.5; pixels < last; pixels++)
      yield { offset: Math.hypot(aside, pixels - foot), point: pointAt(pixels), middle }
  }

  /** The ID pass decides what can be seen: the point's own object must show beside it, and nothing in front of it. */
  private pixelShowing({ point, patch, primitive }: Candidate): number | undefined {
    const { buffer, list } = this
    const { window } = list
    const { screen, drawn } = patch
    const { x, y, z: w } = screen.homogeneous(point)
    const inEye = point.clone().applyMatrix4(screen.worldToEye)
    const pixelSize = screen.pixelSizeAt(w)
    const { hasNormal } = list.targetOf(patch.id)!
    const index = drawn.indexIsVertex ? drawn.shape.vertexOf(primitive.element) : patch.index
    const isOwn = (pixel: number): boolean =>
      buffer.idAt(pixel) === patch.id && (index === undefined || buffer.indexAt(pixel) === index)
    /** How far the point is behind the plane of what shows at a pixel, in pixels' widths. */
    const behind = (column: number, row: number, pixel: number): number => {
      const { z, normal } = buffer.sample(pixel)
      const ray = screen.camera.eyeRay(toNormalized(screen.viewport, column + 0.5, row + 0.5))
      const away = normal && list.targetOf(buffer.idAt(pixel))?.hasNormal !== false ? normal : ray.direction
      const apart = ray.at(z / ray.direction.z, new Vector3()).sub(inEye)
      return (-apart.dot(away) * Math.sign(away.dot(ray.direction))) / pixelSize
    }

    let best: number | undefined
    let least = Infinity
    const [ownColumn, ownRow] = [Math.floor(x / w), Math.floor(y / w)]
    for (let row = ownRow - SNAP_MARGIN; row <= ownRow + SNAP_MARGIN; row++) {
      for (let column = ownColumn - SNAP_MARGIN; column <= ownColumn + SNAP_MARGIN; column++) {
        if (column < window.x || column >= window.x + window.width || row < window.y || row >= window.y + window.height)
          continue
        const pixel = (row - window.y) * window.width + column - window.x
        const id = buffer.idAt(pixel)
        if (id === NO_ID) continue
        const isOverlay = (list.targetOf(id)?.pass ?? list.targetOf(patch.id)!.pass) !== list.targetOf(patch.id)!.pass
        const mayHide = column === ownColumn && row === ownRow && (hasNormal || !isOwn(pixel))
        if (mayHide && (isOverlay || behind(column, row, pixel) > 0.5)) return undefined
        const offset = Math.hypot(column + 0.5 - x / w, row + 0.5 - y / w)
        if (!isOwn(pixel) || offset >= least || (hasNormal && Math.abs(behind(column, row, pixel)) > 1)) continue
        best = pixel
        least = offset
      }
    }
    return best
  }
}
