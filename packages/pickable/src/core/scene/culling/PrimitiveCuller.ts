import { AdditiveBlending } from 'three'
import type { BatchedMesh, Box3, MeshBasicMaterial, SkinnedMesh } from 'three'
import { hasRenderHooks, materialsOf } from '../../drawables.ts'
import { cornersOf, itemKindOf } from '../../items.ts'
import type { Drawable } from '../../drawables.ts'
import { areaOf } from '../../rect.ts'
import { itemMatricesOf } from './batches.ts'
import type { Bounds, Extent } from './Bounds.ts'
import { buildClusters, itemsInside } from './Clusters.ts'
import type { Clusters } from './Clusters.ts'
import { roundingIn } from './GeometryBoxes.ts'
import { boxRound, isReadable, Placements, Primitives, versionOf } from './boxes.ts'
import type { Attribute, BoxList } from './boxes.ts'
import { Memo, sameStamp } from './Memo.ts'
import type { Stamp } from './Memo.ts'
import { planesIn } from './planes.ts'
import type { WindowFrustum } from './WindowFrustum.ts'
import { bonesByCluster, posedItemsInside, skinOf, skinStamp } from './skins.ts'
import { IdleScheduler } from './IdleScheduler.ts'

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
  const perInstance = (one: Attribute): boolean => 'meshPerAttribute' in ('data' in one ? one.data : one)
  return (
    // Additive light is judged by its colour, which may differ by instance.
    materialsOf(object).every((one) => one && bounds.isBuiltIn(object, one) && one.blending !== AdditiveBlending) &&
    !Object.values(object.geometry.attributes).some(perInstance)
  )
}

function drawsPrimitivesApart(object: Drawable, corners: number): boolean {
  const { drawRange, groups, index } = object.geometry
  return (
    corners > 0 &&
    (!index || isReadable(index)) &&
    [drawRange, ...groups].every(({ start }) => start % corners === 0) &&
    !materialsOf(object).some((material) => (material as MeshBasicMaterial | undefined)?.wireframe)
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
  private built = new Memo<{ clusters: Clusters | null }>()

  constructor(bounds: Bounds) {
    this.bounds = bounds
  }

  /** The parts that may show in the frustum. A large frustum is not worth the search. */
  inside(object: Drawable, extent: Extent, frustum: WindowFrustum): CulledPart {
    if (4 * areaOf(frustum.window) > areaOf(frustum.viewport)) return { extent }
    const placed = object.isInstancedMesh || object.isBatchedMesh
    const subset = placed ? this.placementsOf(object, extent, frustum) : this.primitivesOf(object, extent, frustum)
    return subset ? { extent, subset } : { extent }
  }

  /** Only the given instances, batch items or points, with their own extent; `null` when they cannot be drawn alone. */
  only(object: Drawable, extent: Extent, indices: Uint32Array): CulledPart | null {
    const { geometry, isInstancedMesh, isBatchedMesh } = object
    const placed = (isInstancedMesh || isBatchedMesh) && drawsItemsApart(object, this.bounds)
    const matrices = placed ? itemMatricesOf(object) : null
    if (!matrices && (itemKindOf(object) !== 'point' || geometry.index)) return null
    const items = matrices
      ? new Placements(matrices.array, matrices.count, extent.each)
      : new Primitives(geometry.attributes.position!, null, 1)
    const subset = indices.filter((index) => index < items.count)
    const box = boxRound({ count: subset.length, boxAt: (at, into) => items.boxAt(subset[at]!, into) })
    box.expandByScalar(roundingIn(box) + (matrices ? 0 : extent.padding + extent.morph))
    return { extent: { ...extent, box }, subset }
  }

  dispose(): void {
    this.scheduler.dispose()
    this.built = new Memo()
  }

  private placementsOf(
    object: Drawable,
    { box, each, matrix, margin }: Extent,
    frustum: WindowFrustum,
  ): Uint32Array | null {
    const matrices = itemMatricesOf(object)!
    if (matrices.count < LEAST_PLACEMENTS || !drawsItemsApart(object, this.bounds)) return null
    const stamp = (): Stamp => {
      const now = itemMatricesOf(object)
      return [now?.holder, now?.array, now?.version, now?.count, ...each.min, ...each.max]
    }
    const items = new Placements(matrices.array, matrices.count, each)
    return this.search(matrices.holder, stamp, items, box, planesIn(frustum.planes(margin), matrix, roundingIn(box)))
  }

  private primitivesOf(object: Drawable, extent: Extent, frustum: WindowFrustum): Uint32Array | null {
    const { geometry } = object
    const position = geometry.attributes.position!
    const corners = cornersOf(object)
    if ((geometry.index ?? position).count < LEAST_PRIMITIVES * corners || !drawsPrimitivesApart(object, corners))
      return null
    const items = new Primitives(position, geometry.index, corners)
    const skin = object.isSkinnedMesh ? skinOf(object as SkinnedMesh) : null
    const stamp = (): Stamp => [
      corners,
      ...[geometry.attributes.position, geometry.index].flatMap((one) => [
        one,
        one?.array,
        isReadable(one) && versionOf(one),
      ]),
      ...(skin ? [skin.skinIndex.array, skin.skinWeight.array, ...skinStamp(skinOf(object as SkinnedMesh))] : []),
    ]
    const atRest = this.bounds.boxes.boxOf(position)
    const morph = extent.morph + roundingIn(atRest)
    const planes = planesIn(frustum.planes(extent.margin), extent.matrix, extent.padding + (skin ? 0 : morph))
    if (!skin) return this.search(geometry, stamp, items, atRest, planes)

    const clusters = this.clustersOf(geometry.index ?? skin.skinWeight, stamp, function* () {
      const made = yield* buildClusters(items, atRest)
      return { ...made, bones: yield* bonesByCluster(skin, items, made) }
    })
    return clusters && posedItemsInside(object as SkinnedMesh, clusters, { planes, morph, most: mostOf(items) })
  }

  private search(
    key: object,
    stamp: () => Stamp,
    items: BoxList,
    within: Box3,
    planes: Float64Array,
  ): Uint32Array | null {
    const clusters =
      items.count < LEAST_CLUSTERED ? null : this.clustersOf(key, stamp, () => buildClusters(items, within))
    return !clusters && items.count > MOST_UNCLUSTERED ? null : itemsInside(items, clusters, planes, mostOf(items))
  }

  /** `null` until they have been built. */
  private clustersOf(key: object, stamp: () => Stamp, build: () => Generator<void, Clusters>): Clusters | null {
    const builtFor = stamp()
    return this.built.get(key, builtFor, () => {
      const entry: { clusters: Clusters | null } = { clusters: null }
      const steps = (function* (): Generator<void> {
        entry.clusters = yield* build()
      })()
      // Data that is lent out comes back with the same stamp, and must then get another try.
      const isStillWanted = (): boolean => {
        const wanted = sameStamp(builtFor, stamp())
        if (!wanted) this.built.forget(key)
        return wanted
      }
      this.scheduler.add(key, { steps, isStillWanted })
      return entry
    }).clusters
  }
}

function mostOf({ count }: BoxList): number {
  return Math.min(count / 2, MOST_KEPT)
}
