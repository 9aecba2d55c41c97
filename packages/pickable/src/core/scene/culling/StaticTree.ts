import type { Object3D } from 'three'
import type { ShaderFacts } from '../../backend/Backend.ts'
import { sortChildren } from './clusters/searches.ts'
import type { ChildSearch } from './clusters/searches.ts'
import { ContentWatch } from './ContentWatch.ts'
import type { IdleScheduler } from './IdleScheduler.ts'
import { placeSphere } from './placeSphere.ts'
import { hasBuiltInTransform, isStatic, SphereTree } from './SphereTree.ts'
import type { MeasureContext } from './SphereTree.ts'

/** With fewer children, testing each is as quick as clusters. */
const LEAST_CLUSTERED = 1024
/** When more children than this have left their clusters, those are built again. */
const MOST_STRAYS = 256

/** The clusters of one node's children. */
interface ChildClusters {
  /** Missing until they have been built. */
  search?: ChildSearch
  /** The children that may have left them: the node of each, by its place. */
  strays: Map<number, number>
}

/** Where an object is among its parent's children, and where its node is in `spheres`. */
interface Address {
  place: number
  at: number
}

/** The spheres of a static group, kept from pick to pick. */
export class StaticTree extends SphereTree {
  readonly version: string
  readonly watch: ContentWatch
  /** For the nodes that have many children. */
  private readonly clusters = new Map<number, ChildClusters>()
  /** Filled in on the way to what moves. `null` for what is inside a node that was not opened. */
  private readonly addresses = new WeakMap<Object3D, Address | null>()

  constructor(group: Object3D, version: string, renders: number, shaders: ShaderFacts) {
    super()
    this.version = version
    this.watch = new ContentWatch(group, renders, shaders)
    this.addresses.set(group, { place: 0, at: 0 })
  }

  /** For a node with `count` children. Missing if they are few, and until their clusters have been built. */
  searchOf(parent: number, count: number, scheduler: IdleScheduler): ChildSearch | undefined {
    if (count < LEAST_CLUSTERED) return undefined
    const { search, strays } = this.clusters.get(parent) ?? this.startClusters(parent, count, scheduler)
    if (!search || strays.size === 0) return search
    return (planes, visit) => {
      search(planes, (place, at) => strays.has(place) || visit(place, at))
      for (const [place, at] of strays) visit(place, at)
    }
  }

  /** Measures what has moved, and widens its ancestors to hold it. False if the whole group must be measured. */
  followMoves(group: Object3D, context: MeasureContext): boolean {
    const { moved } = this.watch
    if (moved.size === 0) return true
    const changed = new Map<Object3D, Address>()
    for (const object of moved) {
      if (!this.addressOf(object)) continue
      for (let node = object; node !== group && !changed.has(node); node = node.parent!)
        changed.set(node, this.addressOf(node)!)
    }
    const isRefitted = (object: Object3D): boolean =>
      // The corners of a box reach further than its contents.
      object !== group && (moved.has(object) || context.proxyOf?.(object) === 'bounds')
    // Children come after their parents in the tree, and must be done first.
    for (const [object, address] of [...changed].sort(([, a], [, b]) => b.at - a.at)) {
      if (isRefitted(object)) {
        if (this.lacksChildren(object, address.at)) return false
        this.refit(object, address.at, context)
      }
      const parent = object.parent!
      const { at } = this.addressOf(parent)!
      if (!isRefitted(parent)) this.widen(parent, at, address.at)
      const strays = this.clusters.get(at)?.strays.set(address.place, address.at)
      if (strays && strays.size > MOST_STRAYS) this.clusters.delete(at)
    }
    moved.clear()
    if (context.proxyOf?.(group) === 'bounds') this.refit(group, 0, context)
    return true
  }

  private startClusters(parent: number, count: number, scheduler: IdleScheduler): ChildClusters {
    const { spheres, watch, clusters } = this
    const started: ChildClusters = { strays: new Map() }
    function* sort(): Generator<void> {
      started.search = yield* sortChildren(spheres, parent, count)
    }
    clusters.set(parent, started)
    scheduler.add({ steps: sort(), isStillWanted: () => !watch.isStopped && clusters.get(parent) === started })
    return started
  }

  private addressOf(object: Object3D): Address | null {
    const { addresses, spheres } = this
    const { parent } = object
    if (parent && !addresses.has(object)) {
      const outer = this.addressOf(parent)
      const end = outer ? spheres[outer.at + 4]! : 0
      let at = (outer?.at ?? 0) + 5
      for (const [place, child] of parent.children.entries()) {
        addresses.set(child, at < end ? { place, at } : null)
        if (at < end) at = spheres[at + 4]!
      }
    }
    return addresses.get(object) ?? null
  }

  /** An object that placed itself when it was measured, as a sheared one does, has no nodes for its children. */
  private lacksChildren(object: Object3D, at: number): boolean {
    const isLeaf = this.spheres[at + 4] === at + 5
    return isLeaf && object.children.length > 0 && hasBuiltInTransform(object) && !isStatic(object)
  }

  private widen(parent: Object3D, at: number, child: number): void {
    const { spheres } = this
    const own = spheres.slice(child, child + 4)
    // The root's sphere is in its own frame already.
    if (at > 0) placeSphere(spheres, child, parent)
    this.join(at, this, child)
    spheres.set(own, child)
  }
}
