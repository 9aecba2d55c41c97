import type { Box3, BufferGeometry } from 'three'
import { isReadable, versionOf } from '../../attributes.ts'
import type { Attribute } from '../../attributes.ts'
import type { Drawable } from '../../drawables.ts'
import { itemMatricesOf } from './batches.ts'
import type { BatchInternals } from './batches.ts'
import { boxOfVertices, boxRound, Placements } from './boxes.ts'
import type { BoxList } from './boxes.ts'
import { EditLog } from './EditLog.ts'
import { Memo } from './Memo.ts'
import type { Stamp } from './Memo.ts'

/** What the GPU's single precision may add to a coordinate in this box. */
export function roundingIn(box: Box3): number {
  return box.isEmpty() ? 0 : 1e-6 * Math.max(box.min.length(), box.max.length())
}

const rounded = (box: Box3): Box3 => box.expandByScalar(roundingIn(box))

export function boxRoundSome(items: BoxList, some: ArrayLike<number>): Box3 {
  return rounded(boxRound({ count: some.length, boxAt: (at, into) => items.boxAt(some[at]!, into) }))
}

/** The parts of one object, and how to tell whether what was worked out from them still holds. */
export interface Parts {
  items: BoxList
  /** Round them all. */
  box: Box3
  /** It is worked out `anew` to see whether they have changed since. */
  stamp(anew?: boolean): Stamp
  /** Those that have moved although the stamp is the same. */
  edited: number[]
}

/** The boxes round geometries and their instances, kept apart from three's cached ones, which go stale. */
export class GeometryBoxes {
  readonly edits: EditLog = new EditLog()
  // Not a Memo: a pick asks this of every mesh, and a stamp for each would be most of its cost.
  private readonly boxes = new WeakMap<Attribute, { version: number; box: Box3 }>()
  private readonly batches = new Memo<Box3[]>()
  private readonly spreads = new Memo<Box3>()

  boxOf(position: Attribute): Box3 {
    const version = versionOf(position)
    let known = this.boxes.get(position)
    if (known?.version !== version)
      this.boxes.set(position, (known = { version, box: rounded(boxOfVertices(position)) }))
    return known.box
  }

  /** `null` when the vertices are only on the GPU, and are either written there or were never measured. */
  restBoxOf({ attributes: { position }, boundingBox }: BufferGeometry): Box3 | null {
    if (!position) return null
    const known = this.boxes.get(position)
    if (known && known.version === versionOf(position)) return known.box
    if (isReadable(position)) return this.boxOf(position)
    const isFreed = 'array' in position && !('isStorageBufferAttribute' in position)
    return isFreed ? boundingBox && rounded(boundingBox.clone()) : null
  }

  /** Whether its vertices have changed since they were measured. */
  isOutdated({ attributes: { position } }: BufferGeometry): boolean {
    const known = position && this.boxes.get(position)
    return !!known && known.version !== versionOf(position)
  }

  sphereOf(geometry: BufferGeometry, spheres: Float64Array, at: number): void {
    const box = this.restBoxOf(geometry)
    if (box) this.sphereRound(box, spheres, at)
    else spheres[at + 3] = Infinity
  }

  sphereRound(box: Box3, spheres: Float64Array, at: number): void {
    const { min, max } = box
    spheres[at] = (min.x + max.x) / 2
    spheres[at + 1] = (min.y + max.y) / 2
    spheres[at + 2] = (min.z + max.z) / 2
    if (!box.isEmpty()) spheres[at + 3] = min.distanceTo(max) / 2
  }

  /** The instances or batch items of an object whose geometry has the box `each`. `null` when they cannot be read. */
  placementsOf(object: Drawable, each: Box3, padding: number): Parts | null {
    const matrices = itemMatricesOf(object)
    const position = object.geometry.attributes.position!
    const geometries = (object as BatchInternals)._geometryInfo
    if (!matrices || (geometries && !isReadable(position))) return null
    const boxes = geometries
      ? this.batches.get(object, [each, geometries.length], () =>
          geometries.map(({ vertexStart: start, vertexCount }) => rounded(boxOfVertices(position, start, vertexCount))),
        )
      : [each]
    const stamp = (): Stamp => {
      const now = itemMatricesOf(object)
      // Giving an item another geometry changes no version.
      const shapes = now?.items?.reduce((sum, { geometryIndex }) => (Math.imul(sum, 31) + geometryIndex) | 0, 0)
      return [
        now?.holder,
        now?.array,
        now && this.edits.of(now.holder).since,
        now?.count,
        shapes,
        padding,
        ...each.min,
        ...each.max,
      ]
    }
    const items = new Placements(matrices, boxes, padding)
    const edited = [...this.edits.of(matrices.holder).items].filter((item) => item < items.count)
    const first = stamp()
    const spread = this.spreads.get(object, first, () => rounded(boxRound(items)))
    return { items, stamp: (anew) => (anew ? stamp() : first), edited, box: boxRoundSome(items, edited).union(spread) }
  }
}
