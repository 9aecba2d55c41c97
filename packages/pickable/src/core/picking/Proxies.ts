import { BoxGeometry, DoubleSide, Matrix3, Matrix4, Mesh, MeshBasicMaterial, Vector3 } from 'three'
import type { Object3D } from 'three'
import type { Bounds } from '../scene/culling/Bounds.ts'
import { boxTouches } from '../scene/culling/planes.ts'
import { NO_MARGIN } from '../scene/culling/WindowFrustum.ts'
import type { WindowFrustum } from '../scene/culling/WindowFrustum.ts'
import { isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { standIn } from '../standIn.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import { contentsOf, localMatrixOf } from './contents.ts'

export interface ProxyShape {
  /** What the pass draws. */
  drawn: Drawable
  /** What a hit names. */
  object: Drawable
}

function placed(object: Drawable, matrixWorld: Matrix4, overrides: object = {}): Drawable {
  return standIn(object, { matrixWorld, modelViewMatrix: new Matrix4(), normalMatrix: new Matrix3(), ...overrides })
}

/** The shapes that are picked in place of a Pickable's contents. */
export class Proxies {
  // One-sided, so that a camera inside a box can still pick what it sees.
  private readonly cube = new Mesh(new BoxGeometry(), new MeshBasicMaterial())
  private readonly solid = new MeshBasicMaterial({ side: DoubleSide })

  shapesOf(record: PickableRecord, registry: Registry, bounds: Bounds, frustum: WindowFrustum | null): ProxyShape[] {
    const { proxy } = record.options
    const group = record.object
    if (proxy === 'bounds') {
      if (frustum) {
        // Posing every vertex is for what is near the pointer.
        const rough = contentsOf(group, registry, bounds.boxes, (mesh) => bounds.extentOf(mesh, frustum, null)?.box)
        if (!boxTouches(frustum.planes(NO_MARGIN), rough.box, group.matrixWorld)) return []
      }
      const { box, first } = contentsOf(group, registry, bounds.boxes)
      if (!first || box.isEmpty()) return []
      const matrix = new Matrix4().setPosition(box.getCenter(new Vector3())).scale(box.getSize(new Vector3()))
      return [{ drawn: placed(this.cube, matrix.premultiply(group.matrixWorld)), object: first }]
    }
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
}
