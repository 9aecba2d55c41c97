import type { BatchedMesh, SkinnedMesh } from 'three'
import { bufferOf, isReadable, versionOf } from '../../attributes.ts'
import { hasRenderHooks, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { cornersOf, itemKindOf, stepOf } from '../../items.ts'
import { areaOf } from '../../rect.ts'
import type { Bounds, Extent } from './Bounds.ts'
import { Primitives } from './boxes.ts'
import type { BoxList } from './boxes.ts'
import { sortItems, sortSkin } from './clusters/searches.ts'
import { boxRoundSome, roundingIn } from './GeometryBoxes.ts'
import type { Parts } from './GeometryBoxes.ts'
import { IdleScheduler } from './IdleScheduler.ts'
import { itemsInside } from './itemsInside.ts'
import type { ClusterSearch } from './itemsInside.ts'
import { Memo, sameStamp } from './Memo.ts'
import type { Stamp } from './Memo.ts'
import { planesIn } from './planes.ts'
import { skinOf, skinStamp } from './skins.ts'
import type { WindowFrustum } from './WindowFrustum.ts'

/** With fewer items than these, drawing them all is cheaper than choosing. */
const LEAST_PRIMITIVES = 1024
const LEAST_PLACEMENTS = 16
/** With fewer, testing each is as quick as clusters. */
const LEAST_CLUSTERED = 4096
/** With more, testing each would hold up the page, so all are drawn until the clusters are ready. */
const MOST_UNCLUSTERED = 2 ** 21
const MOST_KEPT = 2 ** 17

/** Whether some instances or batch items can be drawn without the rest, and still look the same. */
function drawsItemsApart(object: Drawable, bounds: Bounds): boolean {
  if (object.isBatchedMesh) {
    // Drawing some rewrites the batch's draw list, which three makes anew for a frame only with one of these.
    const { perObjectFrustumCulled, sortObjects } = object as BatchedMesh
    return (
      (perObjectFrustumCulled || sortObjects) && materialsOf(object).every((one) => one && !hasRenderHooks(object, one))
    )
  }
  // A backend draws them all if it cannot also leave out the others' attributes.
  return materialsOf(object).every((one) => one && bounds.isBuiltIn(object, one))
}

function drawsPrimitivesApart(object: Drawable, step: number): boolean {
  const { attributes, drawRange, groups, index } = object.geometry
  return (
    isReadable(attributes.position) &&
    (!index || isReadable(index)) &&
    [drawRange, ...groups].every(({ start }) => start % step === 0)
  )
}

/** What is left of an object that may show in a frustum. */
export interface CulledPart {
  /** `null` when no bound is safe. */
  extent: Extent | null
  /** Missing when all of it is to be drawn. */
  subset?: Uint32Array
}

/** Finds which of a large object's triangles, segments, points, instances or batch items can touch a frustum. */
export class PrimitiveCuller {
  readonly scheduler: IdleScheduler = new IdleScheduler()
  private readonly bounds: Bounds
  /** One for each way of drawing a geometry, so that a mesh and the points on it do not take turns. */
  private built: Memo<{ clusters?: ClusterSearch }>[] = []

  constructor(bounds: Bounds) {
    this.bounds = bounds
  }

  /** The parts that may show in the frustum. A large frustum is not worth the search. */
  inside(object: Drawable, extent: Extent, frustum: WindowFrustum): CulledPart {
    if (4 * areaOf(frustum.window) > areaOf(frustum.viewport)) return { extent }
    const { placements, margin, matrix, box } = extent
    let subset: Uint32Array | null = null
    if (!placements) subset = this.primitivesIn(object, extent, frustum.planes(margin))
    else if (placements.items.count >= LEAST_PLACEMENTS && drawsItemsApart(object, this.bounds))
      subset = this.search(0, object, placements, planesIn(frustum.planes(margin), matrix, roundingIn(box)))
    return subset ? { extent, subset } : { extent }
  }

  /** Only the given instances, batch items or points, with their own extent; `null` when they cannot be drawn alone. */
  only(object: Drawable, extent: Extent, indices: Uint32Array): CulledPart | null {
    const { attributes, index } = object.geometry
    const { placements } = extent
    const arePoints = itemKindOf(object) === 'point' && !index && isReadable(attributes.position)
    if (placements ? !drawsItemsApart(object, this.bounds) : !arePoints) return null
    const items = placements?.items ?? new Primitives(attributes.position!, null, 1)
    const subset = indices.filter((at) => at < items.count)
    const box = boxRoundSome(items, subset).expandByScalar(placements ? 0 : extent.padding + extent.morph)
    return { extent: { ...extent, box }, subset }
  }

  dispose(): void {
    this.scheduler.dispose()
    this.built = []
  }

  /** The triangles, segments or points that may touch the inside of planes in world space; `null` for all. */
  primitivesIn(object: Drawable, extent: Extent, inWorld: Float64Array): Uint32Array | null {
    const { geometry } = object
    const { boxes } = this.bounds
    const position = geometry.attributes.position!
    const [corners, step] = [cornersOf(object), stepOf(object)]
    const isLarge = corners > 0 && (geometry.index ?? position).count >= LEAST_PRIMITIVES * step
    if (!isLarge || extent.padding === Infinity || !drawsPrimitivesApart(object, step)) return null
    const items = new Primitives(position, geometry.index, corners, step)
    const skin = object.isSkinnedMesh ? skinOf(object as SkinnedMesh) : null
    // Without an index, the vertices that were edited tell which primitives were.
    const followsEdits = !geometry.index && !skin && step === corners
    const stamp = (): Stamp => [
      ...[geometry.attributes.position, geometry.index].flatMap((one) => [
        one,
        one?.array,
        isReadable(one) && (followsEdits ? boxes.edits.of(bufferOf(one)).since : versionOf(one)),
      ]),
      ...(skin ? [skin.skinIndex.array, skin.skinWeight.array, ...skinStamp(skinOf(object as SkinnedMesh))] : []),
    ]
    const box = boxes.boxOf(position)
    const morph = extent.morph + roundingIn(box)
    const planes = planesIn(inWorld, extent.matrix, extent.padding + (skin ? 0 : morph))
    if (!skin) {
      const vertices = followsEdits ? [...boxes.edits.of(bufferOf(position)).items] : []
      const edited = vertices.map((vertex) => Math.floor(vertex / step)).filter((item) => item < items.count)
      return this.search(corners + step, geometry, { items, box, stamp, edited }, planes)
    }
    const clusters = this.clustersOf(1, geometry, stamp, () => sortSkin(items, box, skin))
    return clusters ? itemsInside(items, clusters(planes, object as SkinnedMesh, morph), null, mostOf(items)) : null
  }

  private search(
    way: number,
    key: object,
    { items, box, stamp, edited }: Parts,
    planes: Float64Array,
  ): Uint32Array | null {
    const clusters =
      items.count < LEAST_CLUSTERED ? undefined : this.clustersOf(way, key, stamp, () => sortItems(items, box))
    return !clusters && items.count > MOST_UNCLUSTERED
      ? null
      : itemsInside(items, clusters && [edited, ...clusters(planes)], planes, mostOf(items))
  }

  /** Missing until they have been built. */
  private clustersOf(
    way: number,
    key: object,
    stamp: (anew?: boolean) => Stamp,
    build: () => Generator<void, ClusterSearch>,
  ): ClusterSearch | undefined {
    const builtFor = stamp()
    const built = (this.built[way] ??= new Memo())
    return built.get(key, builtFor, () => {
      const entry: { clusters?: ClusterSearch } = {}
      function* run(): Generator<void> {
        entry.clusters = yield* build()
      }
      // Data that is lent out comes back with the same stamp, and must then get another try.
      const isStillWanted = (): boolean => {
        if (built.peek(key) !== entry) return false
        if (sameStamp(builtFor, stamp(true))) return true
        built.forget(key)
        return false
      }
      this.scheduler.add({ steps: run(), isStillWanted })
      return entry
    }).clusters
  }
}

function mostOf({ count }: BoxList): number {
  return Math.min(count / 2, MOST_KEPT)
}
