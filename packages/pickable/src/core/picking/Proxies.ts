import { BoxGeometry, DoubleSide, Matrix3, Matrix4, Mesh, MeshBasicMaterial, Vector3 } from 'three'
import type { Box3, Object3D } from 'three'
import { isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { boxTouches } from '../scene/culling/planes.ts'
import { NO_MARGIN } from '../scene/culling/WindowFrustum.ts'
import type { WindowFrustum } from '../scene/culling/WindowFrustum.ts'
import { BoxCache } from '../scene/measure/BoxCache.ts'
import { measure } from '../scene/measure/measure.ts'
import type { Measured, MeasureOptions } from '../scene/measure/measure.ts'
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
  private readonly registry: Registry
  private readonly resources: ViewResources

  constructor(registry: Registry, resources: ViewResources) {
    this.registry = registry
    this.resources = resources
  }

  /** The scene's matrices must be up to date. */
  shapesOf(record: PickableRecord, frustum: WindowFrustum | null): ProxyShape[] {
    const { registry } = this
    const { proxy } = record.options
    const group = record.object
    if (proxy === 'bounds') return this.boxShapesOf(group, frustum)

    const shapes: ProxyShape[] = []
    const visit = (object: Object3D, parentMatrix: Matrix4): void => {
      const matrixWorld = localMatrixOf(object).premultiply(parentMatrix)
      // Only the shape counts: proxies are often given an invisible material.
      if (isDrawable(object)) {
        shapes.push({ drawn: placed(object, matrixWorld, object.isMesh ? { material: this.solid } : {}), object })
      }
      for (const child of object.children) if (child.visible) visit(child, matrixWorld)
    }
    if (proxy) visit(proxy, registry.nearest(proxy) === record ? proxy.parent!.matrixWorld : group.matrixWorld)
    return shapes
  }

  dispose(): void {
    this.cube.geometry.dispose()
    this.cube.material.dispose()
    this.solid.dispose()
  }

  private boxShapesOf(group: Object3D, frustum: WindowFrustum | null): ProxyShape[] {
    const { registry, cache } = this
    const { looks, culler } = this.resources
    if (frustum) {
      // Reading every vertex is for what is near the pointer.
      const estimate = (object: Drawable): Box3 | undefined => culler.bounds.extentOf(object, frustum, null)?.box
      const rough = measureProxy(registry, group, { cache, estimate })
      if (!boxTouches(frustum.planes(NO_MARGIN), rough.box, group.matrixWorld)) return []
    }
    const { box, first } = measureProxy(registry, group, { cache, looks })
    if (!first || box.isEmpty()) return []
    const matrix = new Matrix4().setPosition(box.getCenter(new Vector3())).scale(box.getSize(new Vector3()))
    return [{ drawn: placed(this.cube, matrix.premultiply(group.matrixWorld)), object: first }]
  }
}
