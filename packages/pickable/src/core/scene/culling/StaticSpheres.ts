import { Box3, Vector3 } from 'three'
import type { Object3D } from 'three'
import type { BoxList } from './boxes.ts'
import { buildClusters, itemsInside } from './Clusters.ts'
import type { Clusters } from './Clusters.ts'
import type { LooseSpheres } from './LooseSpheres.ts'

const LEAST_CLUSTERED = 1024

/** Where the children of one object inside a static group were when they were first measured. */
export class StaticSpheres implements BoxList {
  readonly count: number
  private readonly children: readonly Object3D[]
  private readonly spheres: Float64Array
  private readonly clusters: Clusters | null = null

  constructor(children: readonly Object3D[], loose: LooseSpheres) {
    this.count = children.length
    this.children = [...children]
    this.spheres = new Float64Array(children.length * 4)
    const [centres, centre] = [new Box3(), new Vector3()]
    children.forEach((child, at) => {
      const radius = loose.radiusOf(child, true)
      // The clusters' boxes are in single precision.
      const margin = 1e-6 * centre.set(loose.x, loose.y, loose.z).length()
      this.spheres.set([centre.x, centre.y, centre.z, radius + margin], at * 4)
      if (radius < Infinity) centres.expandByPoint(centre)
    })
    if (this.count < LEAST_CLUSTERED) return
    // At once, not in slices: it takes less time than the measuring did.
    const building = buildClusters(this, centres)
    let step = building.next()
    while (!step.done) step = building.next()
    this.clusters = step.value
  }

  boxAt(item: number, box: Float64Array): void {
    const radius = this.spheres[item * 4 + 3]!
    for (let axis = 0; axis < 3; axis++) {
      const centre = this.spheres[item * 4 + axis]!
      const bounded = radius < Infinity
      box[axis] = bounded ? centre - radius : -Infinity
      box[axis + 3] = bounded ? centre + radius : Infinity
    }
  }

  inside(planes: Float64Array): Object3D[] {
    return Array.from(itemsInside(this, this.clusters, planes, Infinity)!, (at) => this.children[at]!)
  }
}
