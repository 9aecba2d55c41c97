import { findPickable } from 'react-three-pickable'
import { Box3, type InstancedMesh, type Object3D } from 'three'
import type { Doc, Placement } from '../document/Doc.ts'
import { isDrawable } from '../things/drawables.ts'

export function selectedIds({ picking }: Doc): string[] {
  return picking.getState().selection.map(({ id }) => id)
}

export function objectOf({ picking }: Doc, id: string): Object3D | undefined {
  return findPickable(picking, id)?.object
}

export function placementOf({
  position,
  quaternion,
  scale,
}: Pick<Object3D, 'position' | 'quaternion' | 'scale'>): Placement {
  return { position: position.toArray(), quaternion: quaternion.clone().normalize().toArray(), scale: scale.toArray() }
}

export function place(object: Object3D, { position, quaternion, scale }: Placement): void {
  object.position.fromArray(position)
  object.quaternion.fromArray(quaternion)
  object.scale.fromArray(scale)
}

/** The world box round these parts: round what shows of them, unless `hiddenToo`. */
export function boundsOf(doc: Doc, ids: readonly string[], hiddenToo: boolean = false): Box3 {
  const [bounds, box] = [new Box3(), new Box3()]
  const include = (object: Object3D): void => {
    if (!isDrawable(object) || (!hiddenToo && object.layers.mask === 0)) return
    // Instanced and skinned meshes have a box of their own.
    const owner = 'computeBoundingBox' in object ? (object as InstancedMesh) : object.geometry
    if (!owner.boundingBox) owner.computeBoundingBox()
    bounds.union(box.copy(owner.boundingBox!).applyMatrix4(object.matrixWorld))
  }
  for (const id of ids) {
    const object = objectOf(doc, id)
    object?.updateWorldMatrix(true, false)
    object?.updateMatrixWorld(true)
    object?.[hiddenToo ? 'traverse' : 'traverseVisible'](include)
  }
  return bounds
}
