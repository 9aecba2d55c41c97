import type { Object3D, Scene } from 'three'
import type { Bounds } from './Bounds.ts'
import { ContentWatch } from './ContentWatch.ts'
import { hasBuiltInTransform, LooseSpheres } from './LooseSpheres.ts'
import { planesIn, sphereOutside } from './planes.ts'
import { NO_MARGIN } from './WindowFrustum.ts'
import type { WindowFrustum } from './WindowFrustum.ts'
import { StaticSpheres } from './StaticSpheres.ts'

/** With fewer children, opening each is cheaper than moving the planes into their frame. */
const LEAST_CHILDREN = 4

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
  if (path.length === 0) return void (object.matrixWorldAutoUpdate && object.updateMatrixWorld())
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
  private readonly bounds: Bounds
  private statics = new WeakMap<Object3D, { version: string; spheres: StaticSpheres; watch: ContentWatch }>()
  /** Weak, so that a static group that the app has dropped is not kept alive. */
  private readonly watches = new Set<WeakRef<ContentWatch>>()
  private renders = 0

  constructor(bounds: Bounds) {
    this.bounds = bounds
  }

  /** For objects with many children, those that may show. */
  update(scene: Scene, frustum: WindowFrustum, shaderRevision: number): Map<Object3D, Object3D[]> {
    const narrowed = new Map<Object3D, Object3D[]>()
    if (!scene.matrixWorldAutoUpdate) return narrowed
    // A scene that does not update its own matrix leaves it to the app which of the others are updated.
    if (!this.bounds.culls || !scene.matrixAutoUpdate || scene.overrideMaterial) {
      scene.updateMatrixWorld()
      return narrowed
    }
    const loose = new LooseSpheres(this.bounds)
    const open = (object: Object3D, outerVersion: string | null): void => {
      if (!hasBuiltInTransform(object)) return object.updateMatrixWorld(true)
      place(object)
      const declared: unknown = object.userData.pickStatic
      const version =
        declared === undefined || declared === false
          ? outerVersion
          : `${outerVersion ?? shaderRevision} ${String(declared)}`
      let { children } = object
      if (children.length >= LEAST_CHILDREN) {
        const planes = planesIn(frustum.planes(NO_MARGIN), object.matrixWorld)
        children =
          version === null ? movingInside(children, planes, loose) : this.staticInside(object, version, planes, loose)
        narrowed.set(object, children)
      }
      for (const child of children) open(child, version)
    }
    open(scene, null)
    return narrowed
  }

  sceneRendered(): void {
    this.renders++
  }

  dispose(): void {
    for (const watch of this.watches) watch.deref()?.stop()
    this.watches.clear()
    this.statics = new WeakMap()
  }

  private staticInside(parent: Object3D, version: string, planes: Float64Array, loose: LooseSpheres): Object3D[] {
    let known = this.statics.get(parent)
    if (known?.version !== version || !known.watch.isUnchanged(this.renders)) {
      known?.watch.stop()
      for (const held of this.watches) if (held.deref()?.isStopped !== false) this.watches.delete(held)
      known = {
        version,
        spheres: new StaticSpheres(parent.children, loose),
        watch: new ContentWatch(parent, this.renders),
      }
      this.statics.set(parent, known)
      this.watches.add(new WeakRef(known.watch))
    }
    return known.spheres.inside(planes)
  }
}

function movingInside(children: readonly Object3D[], planes: Float64Array, loose: LooseSpheres): Object3D[] {
  const kept: Object3D[] = []
  for (let at = 0; at < children.length; at++) {
    const radius = loose.radiusOf(children[at]!, false)
    if (!sphereOutside(planes, loose.x, loose.y, loose.z, radius)) kept.push(children[at]!)
  }
  return kept
}
