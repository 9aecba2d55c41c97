import { Box3, Matrix4, Vector3 } from 'three'
import type { BatchedMesh, Object3D, SkinnedMesh } from 'three'
import type { Drawable } from '../core/drawables.ts'
import { contentsOf } from '../core/picking/contents.ts'
import { isReadable } from '../core/scene/culling/boxes.ts'
import type { GeometryBoxes } from '../core/scene/culling/GeometryBoxes.ts'
import type { Registry } from '../core/store/registry.ts'
import type { HiddenParts } from './HiddenParts.ts'
import type { ItemMesh, Movable } from './Movable.ts'

/** Where a gizmo puts its handles on a thing: at the centre of its bounds, or at its origin. */
export type GizmoPivot = 'center' | 'origin'

/** What three culls a skin or a morph by. Their vertices are too many to place for each frame. */
function roughBoxOf(mesh: Drawable): Box3 | undefined {
  return ((mesh as SkinnedMesh).boundingSphere ?? mesh.geometry.boundingSphere)?.getBoundingBox(new Box3())
}

/** Makes `contentsOf` measure one object, since it stops at each child that has an owner. */
const NO_CHILDREN = { at: () => 'through' } as Pick<Registry, 'at'> as Registry

/** Finds the points that things are held by, as the scene is now. */
export class Anchors {
  /** What to leave out. Missing with no `<Appearance>`. */
  hidden?: HiddenParts
  private readonly registry: Registry
  private readonly boxes: GeometryBoxes
  private readonly box = new Box3()

  constructor(registry: Registry, boxes: GeometryBoxes) {
    this.registry = registry
    this.boxes = boxes
  }

  /** In the thing's own frame. Its matrices must be up to date. */
  of(movable: Movable, pivot: GizmoPivot): Vector3 {
    if (pivot === 'origin') return new Vector3()
    const box = movable.slot === undefined ? this.boxOf(movable.object) : this.itemBoxOf(movable.object, movable.slot)
    return box.getCenter(new Vector3())
  }

  /** Round all that moves with the object, which includes the Pickables inside it. */
  private boxOf(object: Object3D): Box3 {
    const { registry, boxes, hidden } = this
    const box = hidden ? this.shownBoxOf(object, hidden) : contentsOf(object, registry, boxes, roughBoxOf).box
    const addNested = (node: Object3D, toFrame: Matrix4): void => {
      for (const child of node.children) {
        const owner = registry.at(child)
        if (!child.visible || (!owner && child.children.length === 0)) continue
        const childToFrame = toFrame.clone().multiply(child.matrix)
        if (owner && owner !== 'through') box.union(this.boxOf(child).applyMatrix4(childToFrame))
        else addNested(child, childToFrame)
      }
    }
    addNested(object, new Matrix4())
    return box
  }

  /** Round a Pickable's own contents, without what is hidden. */
  private shownBoxOf(root: Object3D, hidden: HiddenParts): Box3 {
    const box = new Box3()
    const visit = (object: Object3D, toFrame: Matrix4): void => {
      const share = hidden.shareOf(object)
      const mesh = object as ItemMesh
      if (share === 'some' && hidden.isByItem(mesh)) {
        const matrix = new Matrix4()
        for (const index of hidden.shownItemsOf(mesh)) {
          mesh.getMatrixAt(index, matrix)
          box.union(this.itemBoxOf(mesh, index).applyMatrix4(matrix.premultiply(toFrame)))
        }
      } else if (share && share !== 'all')
        box.union(contentsOf(object, NO_CHILDREN, this.boxes, roughBoxOf).box.applyMatrix4(toFrame))
      for (const child of object.children)
        if (child.visible && !this.registry.at(child)) visit(child, toFrame.clone().multiply(child.matrix))
    }
    visit(root, new Matrix4())
    return box
  }

  /** The box is used again by the next call. */
  private itemBoxOf(mesh: ItemMesh, index: number): Box3 {
    const batch = mesh as BatchedMesh
    const box = this.box.makeEmpty()
    if (batch.isBatchedMesh) return batch.getBoundingBoxAt(batch.getGeometryIdAt(index), box) ?? box
    const { position } = mesh.geometry.attributes
    return isReadable(position) ? box.copy(this.boxes.boxOf(position)) : box
  }
}
