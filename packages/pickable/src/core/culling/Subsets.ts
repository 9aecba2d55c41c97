import { AdditiveBlending } from 'three'
import type { BatchedMesh, Box3, LineSegments, Material, MeshBasicMaterial, SkinnedMesh } from 'three'
import { materialsOf } from '../drawables.ts'
import { itemKindOf } from '../items.ts'
import type { Drawable } from '../drawables.ts'
import { itemMatricesOf } from './batches.ts'
import { roundingIn } from './Bounds.ts'
import type { Bounds, Extent } from './Bounds.ts'
import { buildClusters, itemsInside } from './Clusters.ts'
import type { Clusters } from './Clusters.ts'
import { boxRound, Placements, Primitives, versionOf } from './items.ts'
import type { Attribute, Items } from './items.ts'
import { Memo, sameStamp } from './Memo.ts'
import type { Stamp } from './Memo.ts'
import { boxTouches, planesIn } from './planes.ts'
import { isDrawnAsStock } from './reach.ts'
import type { Region } from './Region.ts'
import { bonesByCluster, posedItemsInside, skinOf, skinStamp } from './skins.ts'
import { Slices } from './Slices.ts'
import { hasRenderHooks } from './stock.ts'

/** With fewer items than these, drawing them all is cheaper than choosing. */
const LEAST_PRIMITIVES = 1024
const LEAST_PLACEMENTS = 16
/** With fewer, testing each is as quick as clusters. */
const LEAST_CLUSTERED = 4096
/** With more, testing each would hold up the page, so all are drawn until the clusters are ready. */
const MOST_UNCLUSTERED = 2 ** 21
const MOST_KEPT = 2 ** 17

/** The corners of each primitive; 0 for strips and sprites, which cannot be drawn in parts. */
export function cornersOf(object: Drawable): number {
  return object.isMesh ? 3 : object.isPoints ? 1 : (object as LineSegments).isLineSegments ? 2 : 0
}

/** Whether some instances or batch items can be drawn without the rest, and still look the same. */
function drawsItemsApart(object: Drawable): boolean {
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
    materialsOf(object).every((one) => one && isDrawnAsStock(object, one) && one.blending !== AdditiveBlending) &&
    !Object.values(object.geometry.attributes).some(perInstance)
  )
}

function drawsPrimitivesApart(object: Drawable, corners: number): boolean {
  const { drawRange, groups, index } = object.geometry
  return (
    corners > 0 &&
    (!index || Boolean(index.array)) &&
    [drawRange, ...groups].every(({ start }) => start % corners === 0) &&
    !materialsOf(object).some((material) => (material as MeshBasicMaterial | undefined)?.wireframe)
  )
}

/** Finds which of a large object's triangles, segments, points, instances or batch items can touch a region. */
export class Subsets {
  readonly slices: Slices = new Slices()
  private readonly bounds: Bounds
  private built = new Memo<{ clusters: Clusters | null }>()

  constructor(bounds: Bounds) {
    this.bounds = bounds
  }

  /** The items to draw, ascending; `null` to draw it whole, and `undefined` when none of it can show. */
  partOf(object: Drawable, region: Region, overrideMaterial: Material | null): Uint32Array | null | undefined {
    const extent = this.bounds.extentOf(object, region.camera, overrideMaterial)
    if (!extent) return null
    if (!boxTouches(region.planes(extent.reach), extent.box, extent.matrix)) return undefined
    const { window, viewport } = region
    if (overrideMaterial || 4 * window.width * window.height > viewport.width * viewport.height) return null
    const placed = object.isInstancedMesh || object.isBatchedMesh
    const subset = placed ? this.placementsOf(object, extent, region) : this.primitivesOf(object, extent, region)
    return subset?.length === 0 ? undefined : subset
  }

  /** The extent of only the given instances, batch items or points; `null` when they cannot be drawn alone. */
  holding(object: Drawable, extent: Extent, indices: Uint32Array): Extent | null {
    const { geometry, isInstancedMesh, isBatchedMesh, isPoints } = object
    const matrices = (isInstancedMesh || isBatchedMesh) && drawsItemsApart(object) ? itemMatricesOf(object) : null
    const arePoints = isPoints && itemKindOf(object) === 'point' && !geometry.index
    if (indices.length === 0 || !(matrices || arePoints)) return null
    const items = matrices
      ? new Placements(matrices.array, matrices.count, extent.each)
      : new Primitives(geometry.attributes.position!, null, 1)
    if (indices.at(-1)! >= items.count) return null
    const box = boxRound({ count: indices.length, boxAt: (at, into) => items.boxAt(indices[at]!, into) })
    return { ...extent, box: box.expandByScalar(roundingIn(box) + (matrices ? 0 : extent.padding + extent.morph)) }
  }

  dispose(): void {
    this.slices.dispose()
    this.built = new Memo()
  }

  private placementsOf(object: Drawable, { box, each, matrix, reach }: Extent, region: Region): Uint32Array | null {
    const matrices = itemMatricesOf(object)!
    if (matrices.count < LEAST_PLACEMENTS || !drawsItemsApart(object)) return null
    const stamp = (): Stamp => {
      const now = itemMatricesOf(object)
      return [now?.holder, now?.version, now?.count, ...each.min, ...each.max]
    }
    const items = new Placements(matrices.array, matrices.count, each)
    return this.inside(matrices.holder, stamp, items, box, planesIn(region.planes(reach), matrix, roundingIn(box)))
  }

  private primitivesOf(object: Drawable, extent: Extent, region: Region): Uint32Array | null {
    const { geometry } = object
    const position = geometry.attributes.position!
    const corners = cornersOf(object)
    if ((geometry.index ?? position).count < LEAST_PRIMITIVES * corners || !drawsPrimitivesApart(object, corners))
      return null
    const items = new Primitives(position, geometry.index, corners)
    const skin = object.isSkinnedMesh ? skinOf(object as SkinnedMesh) : null
    const stamp = (): Stamp => [
      corners,
      ...[geometry.attributes.position, geometry.index].flatMap((one) => [one, one?.array, one && versionOf(one)]),
      ...(skin
        ? [skin.skinIndex.array, skin.skinWeight.array, ...skinStamp(skinOf(object as SkinnedMesh) ?? skin)]
        : []),
    ]
    const atRest = this.bounds.boxOf(position)
    const morph = extent.morph + roundingIn(atRest)
    const planes = planesIn(region.planes(extent.reach), extent.matrix, extent.padding + (skin ? 0 : morph))
    if (!skin) return this.inside(geometry, stamp, items, atRest, planes)

    const clusters = this.clustersOf(geometry.index ?? skin.skinWeight, stamp, function* () {
      const made = yield* buildClusters(items, atRest)
      return { ...made, bones: yield* bonesByCluster(skin, items, made) }
    })
    return clusters && posedItemsInside(object as SkinnedMesh, clusters, { planes, morph, most: mostOf(items) })
  }

  private inside(
    key: object,
    stamp: () => Stamp,
    items: Items,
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
      this.slices.add(key, { steps, isStillWanted: () => sameStamp(builtFor, stamp()) })
      return entry
    }).clusters
  }
}

function mostOf({ count }: Items): number {
  return Math.min(count / 2, MOST_KEPT)
}
