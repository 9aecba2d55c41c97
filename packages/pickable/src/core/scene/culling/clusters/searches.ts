import type { Box3 } from 'three'
import { boxRound } from '../boxes.ts'
import type { BoxList, Primitives } from '../boxes.ts'
import type { ClusterSearch } from '../itemsInside.ts'
import { beyondPlane, PLANE_COUNT, planesIn } from '../planes.ts'
import { boneMatrixOf, INFLUENCES } from '../skins.ts'
import type { Skin } from '../skins.ts'
import { buildClusters, clustersInside } from './buildClusters.ts'

// All that is built in idle time. No pick waits for it.

/** Larger than other clusters, because each pick tests all of a skin's. */
const SKIN_CLUSTER_SIZE = 64

export function* sortItems(items: BoxList, within: Box3): Generator<void, ClusterSearch> {
  const clusters = yield* buildClusters(items, within)
  return (planes) => clustersInside(clusters, planes)
}

/** The clusters are of the rest pose. One is outside a plane if each bone that moves it leaves it there. */
export function* sortSkin(items: Primitives, within: Box3, skin: Skin): Generator<void, ClusterSearch> {
  const { order, size, levels } = yield* buildClusters(items, within, SKIN_CLUSTER_SIZE)
  const boxes = levels[0]!
  const itemsOf = (cluster: number): Uint32Array => order.subarray(cluster * size, (cluster + 1) * size)
  const bonesOf: number[][] = []
  while (bonesOf.length * size < order.length) {
    const bones = new Set<number>()
    for (const item of itemsOf(bonesOf.length)) {
      for (let corner = 0; corner < items.corners; corner++) {
        const vertex = items.vertexAt(item, corner)
        for (let influence = 0; influence < INFLUENCES; influence++) {
          if (skin.skinWeight.getComponent(vertex, influence)) bones.add(skin.skinIndex.getComponent(vertex, influence))
        }
      }
    }
    bonesOf.push([...bones])
    yield
  }
  return function* (planes, mesh, morph) {
    const atRest: Float64Array[] = []
    for (let cluster = 0; cluster < bonesOf.length; cluster++) {
      let outside = false
      for (let at = 0; at < PLANE_COUNT * 4 && !outside; at += 4) {
        outside = bonesOf[cluster]!.every((bone) =>
          beyondPlane((atRest[bone] ??= planesIn(planes, boneMatrixOf(mesh!, bone), morph)), at, boxes, cluster * 6),
        )
      }
      if (!outside) yield itemsOf(cluster)
    }
  }
}

/** Visits, in any order, some children that include all which may touch the planes' inside: the place of each, and its node. */
export type ChildSearch = (planes: Float64Array, visit: (place: number, node: number) => void) => void

/** For the `count` children of one node of a `SphereTree`. */
export function* sortChildren(spheres: Float64Array, parent: number, count: number): Generator<void, ChildSearch> {
  const starts = [parent + 5]
  while (starts.length < count) starts.push(spheres[starts.at(-1)! + 4]!)
  const boxAt = (child: number, box: Float64Array): void => {
    const at = starts[child]!
    const radius = spheres[at + 3]!
    for (let axis = 0; axis < 3; axis++) {
      const centre = radius >= 0 && radius < Infinity ? spheres[at + axis]! : 0
      // The clusters' boxes are in single precision.
      const reach = radius + 1e-6 * Math.abs(centre)
      box[axis] = centre - reach
      box[axis + 3] = centre + reach
    }
  }
  const finite = starts.flatMap((at, child) => (spheres[at + 3]! < Infinity ? child : []))
  const within = boxRound({ count: finite.length, boxAt: (at, box) => boxAt(finite[at]!, box) })
  const clusters = yield* buildClusters({ count, boxAt }, within)
  return (planes, visit) => {
    for (const run of clustersInside(clusters, planes)) for (const child of run) visit(child, starts[child]!)
  }
}
