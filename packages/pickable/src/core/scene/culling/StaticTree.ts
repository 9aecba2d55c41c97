import type { Object3D } from 'three'
import { boxRound } from './boxes.ts'
import type { BoxList } from './boxes.ts'
import { buildClusters, itemsInside } from './Clusters.ts'
import type { Clusters } from './Clusters.ts'
import { ContentWatch } from './ContentWatch.ts'
import { SphereTree } from './SphereTree.ts'

/** The spheres of a static group, kept from pick to pick, with clusters for each node that has many children. */
export class StaticTree extends SphereTree {
  readonly version: string
  readonly watch: ContentWatch
  private readonly sorted = new Map<number, BoxList & { starts: number[]; clusters: Clusters }>()

  constructor(group: Object3D, version: string, renders: number) {
    super()
    this.version = version
    this.watch = new ContentWatch(group, renders)
  }

  /** Of a node's `count` children, those that may touch the planes' inside: the place of each, and its own node. */
  childrenInside(parent: number, count: number, planes: Float64Array): [place: number, node: number][] {
    const { spheres } = this
    let sorted = this.sorted.get(parent)
    if (!sorted) {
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
      // At once, not in slices: it takes less time than the measuring did.
      const building = buildClusters({ count, boxAt }, within)
      let step = building.next()
      while (!step.done) step = building.next()
      this.sorted.set(parent, (sorted = { count, boxAt, starts, clusters: step.value }))
    }
    return Array.from(itemsInside(sorted, sorted.clusters, planes, Infinity)!, (child) => [
      child,
      sorted.starts[child]!,
    ])
  }
}
