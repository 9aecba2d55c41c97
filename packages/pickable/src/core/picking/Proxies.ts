import { BoxGeometry, DoubleSide, Matrix3, Matrix4, Mesh, MeshBasicMaterial, Vector3 } from 'three'
import type { Box3, Object3D } from 'three'
import { isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { placeSphere } from '../scene/culling/placeSphere.ts'
import { boxTouches, planesIn, sphereOutside } from '../scene/culling/planes.ts'
import { SphereTree } from '../scene/culling/SphereTree.ts'
import { NO_MARGIN } from '../scene/culling/WindowFrustum.ts'
import type { WindowFrustum } from '../scene/culling/WindowFrustum.ts'
import { BoxCache } from '../scene/measure/BoxCache.ts'
import { measure } from '../scene/measure/measure.ts'
import type { Measured, MeasureOptions } from '../scene/measure/measure.ts'
import type { ProxiedGroups, ShownScene } from '../scene/shown/ShownScene.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { standIn } from '../standIn.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'

export interface ProxyShape {
  /** What the pass draws. */
  drawn: Drawable
  /** What a hit names. */
  object: Drawable
}

function localMatrixOf(object: Object3D): Matrix4 {
  // A twin takes the write, so that an object outside the scene is left as it is.
  const twin = Object.create(object, { matrix: { value: object.matrix.clone() } }) as Object3D
  if (object.matrixAutoUpdate) twin.updateMatrix()
  return twin.matrix
}

function placed(object: Drawable, matrixWorld: Matrix4, overrides: object = {}): Drawable {
  return standIn(object, { matrixWorld, modelViewMatrix: new Matrix4(), normalMatrix: new Matrix3(), ...overrides })
}

/** The box of `proxy="bounds"`. It leaves out nested Pickables, since a box round them would hide them from every pick. */
export function measureProxy(registry: Registry, group: Object3D, options: MeasureOptions): Measured {
  return measure(registry, [{ object: group }], { ...options, space: 'local', nested: false })
}

/** The shapes that are picked in place of a Pickable's contents. */
export class Proxies {
  // One-sided, so that a camera inside a box can still pick what it sees.
  private readonly cube = new Mesh(new BoxGeometry(), new MeshBasicMaterial())
  private readonly solid = new MeshBasicMaterial({ side: DoubleSide })

  private readonly cache = new BoxCache()
  private readonly spheres = new SphereTree()
  private readonly registry: Registry
  private readonly resources: ViewResources

  constructor(registry: Registry, resources: ViewResources) {
    this.registry = registry
    this.resources = resources
  }

  proxied(): ProxiedGroups {
    const { proxyVersion: version, proxied } = this.registry
    return { version, groups: () => Array.from(proxied, ({ object }) => object) }
  }

  /** The scene's matrices must be up to date, or else as `shown` has them, in which case no walk has culled the group. */
  shapesOf(record: PickableRecord, frustum: WindowFrustum | null, shown?: ShownScene): ProxyShape[] {
    if (shown && frustum && this.isOutside(record, frustum)) return []
    const { proxy } = record.options
    const group = record.object
    if (proxy === 'bounds') return this.boxShapesOf(group, frustum, shown)

    const shapes: ProxyShape[] = []
    const visit = (object: Object3D, parentMatrix: Matrix4): void => {
      const matrixWorld = localMatrixOf(object).premultiply(parentMatrix)
      // Only the shape counts: proxies are often given an invisible material.
      if (isDrawable(object)) {
        shapes.push({ drawn: placed(object, matrixWorld, object.isMesh ? { material: this.solid } : {}), object })
      }
      for (const child of object.children) if (child.visible) visit(child, matrixWorld)
    }
    if (proxy) visit(proxy, this.frameOf(record, proxy))
    return shapes
  }

  dispose(): void {
    this.cube.geometry.dispose()
    this.cube.material.dispose()
    this.solid.dispose()
  }

  /** The world matrix that a proxy's own is relative to. */
  private frameOf(record: PickableRecord, proxy: Object3D): Matrix4 {
    return (this.registry.nearest(proxy) === record ? proxy.parent! : record.object).matrixWorld
  }

  private isOutside(record: PickableRecord, frustum: WindowFrustum): boolean {
    const { bounds } = this.resources.culler
    const { object: group, options } = record
    if (!bounds.culls) return false
    const shape = options.proxy === 'bounds' ? undefined : options.proxy!
    const proxyOf = (object: Object3D): 'bounds' | undefined => (object === group ? 'bounds' : undefined)
    const context = { bounds, frustum, proxyOf, keepsMatrices: !shape }
    const { spheres, margins } = this.spheres.measure(shape ?? group, context)
    if (shape) placeSphere(spheres, 0, shape)
    const matrix = shape ? this.frameOf(record, shape) : group.matrixWorld
    return sphereOutside(planesIn(frustum.planes(margins.get(0) ?? NO_MARGIN), matrix), spheres, 0)
  }

  private boxShapesOf(group: Object3D, frustum: WindowFrustum | null, shown?: ShownScene): ProxyShape[] {
    const { registry, cache } = this
    const { looks, culler } = this.resources
    if (frustum) {
      // Reading every vertex is for what is near the pointer.
      const estimate = (object: Drawable): Box3 | undefined => culler.bounds.extentOf(object, frustum, null)?.box
      const rough = measureProxy(registry, group, { cache, estimate, shown })
      if (!boxTouches(frustum.planes(NO_MARGIN), rough.box, group.matrixWorld)) return []
    }
    const { box, first } = measureProxy(registry, group, { cache, looks, shown })
    if (!first || box.isEmpty()) return []
    const matrix = new Matrix4().setPosition(box.getCenter(new Vector3())).scale(box.getSize(new Vector3()))
    return [{ drawn: placed(this.cube, matrix.premultiply(group.matrixWorld)), object: first }]
  }
}
