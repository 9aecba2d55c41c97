import type { Object3D } from 'three'
import type { VertexShaders } from '../../backend/Backend.ts'
import { ContentWatch } from './ContentWatch.ts'
import { SphereTree } from './SphereTree.ts'

/** Visits, in any order, some children that include all which may touch the planes' inside: the place of each, and its node. */
export type ChildSearch = (planes: Float64Array, visit: (place: number, node: number) => void) => void

/** The spheres of a static group, kept from pick to pick. */
export class StaticTree extends SphereTree {
  readonly version: string
  readonly watch: ContentWatch
  /** For the nodes that have many children. `null` until it has been built. */
  readonly searches: Map<number, ChildSearch | null> = new Map()

  constructor(group: Object3D, version: string, renders: number, shaders: VertexShaders) {
    super()
    this.version = version
    this.watch = new ContentWatch(group, renders, shaders)
  }
}
