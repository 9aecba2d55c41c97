import type { Object3D, Scene } from 'three'
import type { Bounds } from './Bounds.ts'
import type { ContentWatch } from './ContentWatch.ts'
import type { IdleScheduler } from './IdleScheduler.ts'
import { planesIn, sphereOutside } from './planes.ts'
import { hasBuiltInTransform, isStatic, SphereTree } from './SphereTree.ts'
import type { MeasureContext } from './SphereTree.ts'
import { StaticTree } from './StaticTree.ts'
import { NO_MARGIN } from './WindowFrustum.ts'
import type { WindowFrustum } from './WindowFrustum.ts'

/** Milliseconds from a render until static groups are searched for swapped geometries and materials. */
const COMPARE_AFTER = 250

/** Updates one world matrix. It stays marked as changed, so that three still updates the children that are skipped. */
function place(object: Object3D): void {
  if (object.matrixAutoUpdate) object.updateMatrix()
  if (object.parent) object.matrixWorld.multiplyMatrices(object.parent.matrixWorld, object.matrix)
  else object.matrixWorld.copy(object.matrix)
}

/** As three does before a frame, but only for one object, its ancestors and its contents. */
export function updateBranch(object: Object3D, scene: Object3D): void {
  const path: Object3D[] = []
  for (let node = object.parent; node; node = node.parent) path.unshift(node)
  if (path.length === 0) {
    if (object.matrixWorldAutoUpdate) object.updateMatrixWorld()
    return
  }
  if (!path.includes(scene) || !scene.matrixWorldAutoUpdate) return
  if (!scene.matrixAutoUpdate) return scene.updateMatrixWorld()
  for (const node of path) {
    if (!hasBuiltInTransform(node)) return node.updateMatrixWorld(true)
    place(node)
  }
  object.updateMatrixWorld(true)
}

/** Brings up to date the matrices of what may show in a frustum, and leaves the rest of the scene alone. */
export class SceneCuller {
  /** How often the scene has been rendered. */
  renders: number = 0
  private readonly bounds: Bounds
  private readonly scheduler: IdleScheduler
  private readonly moving = new SphereTree()
  private timer: ReturnType<typeof setTimeout> | undefined
  private statics = new WeakMap<Object3D, StaticTree>()
  /** Weak, so that a static group that the app has dropped is not kept alive. */
  private readonly watches = new Set<WeakRef<ContentWatch>>()

  constructor(bounds: Bounds, scheduler: IdleScheduler) {
    this.scheduler = scheduler
    this.bounds = bounds
  }

  /** For each object that may show, those of its children that may. Static groups are measured anew for a new `revision`. */
  update(
    scene: Scene,
    frustum: WindowFrustum,
    revision: string,
    proxyOf: MeasureContext['proxyOf'],
  ): Map<Object3D, Object3D[]> {
    const { bounds } = this
    const narrowed = new Map<Object3D, Object3D[]>()
    if (!scene.matrixWorldAutoUpdate) return narrowed
    // A scene that does not update its own matrix leaves it to the app which of the others are updated.
    if (!bounds.culls || !scene.matrixAutoUpdate || scene.overrideMaterial) {
      scene.updateMatrixWorld()
      return narrowed
    }
    const context: MeasureContext = { bounds, frustum, proxyOf }
    const staticTreeOf = (group: Object3D, outer = revision): StaticTree =>
      this.staticTreeOf(group, `${outer} ${String(group.userData.pickStatic)}`, context)

    const open = (object: Object3D, outer: SphereTree | StaticTree | null, node: number): void => {
      if (!hasBuiltInTransform(object)) return object.updateMatrixWorld(true)
      place(object)
      const { children, matrixWorld } = object
      if (children.length === 0) return
      const own = isStatic(object) && staticTreeOf(object, (outer as StaticTree | null)?.version)
      const tree = own || outer || this.moving.measure(object, { ...context, staticTreeOf })
      const parent = own ? 0 : node
      const { spheres, margins } = tree
      const exact = planesIn(frustum.planes(NO_MARGIN), matrixWorld)
      const wide = margins.has(parent) ? planesIn(frustum.planes(margins.get(parent)!), matrixWorld) : exact
      const kept: [place: number, node: number][] = []
      const test = (child: number, at: number): void => {
        if (!sphereOutside(margins.size > 0 && margins.has(at) ? wide : exact, spheres, at)) kept.push([child, at])
      }
      const search = tree instanceof StaticTree && tree.searchOf(parent, children.length, this.scheduler)
      if (search) search(wide, test)
      else for (let child = 0, at = parent + 5; child < children.length; at = spheres[at + 4]!) test(child++, at)
      kept.sort(([a], [b]) => a - b)
      const shown = kept.map(([child]) => children[child]!)
      narrowed.set(object, shown)
      shown.forEach((child, at) => open(child, tree, kept[at]![1]))
    }
    open(scene, null, 0)
    return narrowed
  }

  sceneRendered(): void {
    this.renders++
    if (this.watches.size === 0) return
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      for (const watch of this.watches) watch.deref()?.compare(this.renders)
    }, COMPARE_AFTER)
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const watch of this.watches) watch.deref()?.stop()
    this.watches.clear()
    this.statics = new WeakMap()
  }

  private staticTreeOf(group: Object3D, version: string, context: MeasureContext): StaticTree {
    let tree = this.statics.get(group)
    if (tree?.version !== version || !tree.watch.isUnchanged(this.renders) || !tree.followMoves(group, context)) {
      tree?.watch.stop()
      tree = new StaticTree(group, version, this.renders, this.bounds.shaders).measure(group, context)
      const held = new WeakRef(tree.watch)
      this.statics.set(group, tree)
      // Now and then, so that many groups do not each look at all the others.
      if (this.watches.add(held).size % 64 > 0) return tree
      for (const one of this.watches) if (one.deref()?.isStopped !== false) this.watches.delete(one)
    }
    return tree
  }
}
