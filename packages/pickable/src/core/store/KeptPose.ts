import { Matrix4 } from 'three'
import type { BatchedMesh, InstancedMesh, Mesh, Object3D, SkinnedMesh } from 'three'
import { isReadable } from '../attributes.ts'
import type { Drawable } from '../drawables.ts'
import { itemCountOf } from '../items.ts'

/** With more instances than this near the pointer, the matrix of the one that was hit is read when the pick has been. */
const MOST_KEPT = 256

/** A mesh that keeps the pose that this one has now. */
export function posedTwinOf(mesh: SkinnedMesh): Mesh {
  const { skeleton, morphTargetInfluences, bindMatrixInverse, geometry } = mesh
  const bones = skeleton?.bones.map((bone) => ({ matrixWorld: bone?.matrixWorld.clone() ?? new Matrix4() }))
  return Object.assign(Object.create(mesh) as Mesh, {
    geometry,
    morphTargetInfluences: morphTargetInfluences?.slice(),
    bindMatrixInverse: bindMatrixInverse?.clone(),
    skeleton: skeleton && { bones, boneInverses: skeleton.boneInverses },
  })
}

/** Not once the app has freed them, nor where a package only flags a mesh as instanced, as uikit does. */
export function hasItemMatrices(object: Object3D): boolean {
  const { isInstancedMesh, getMatrixAt, instanceMatrix } = object as Partial<InstancedMesh>
  return isInstancedMesh ? !!getMatrixAt && isReadable(instanceMatrix) : !!(object as Drawable).isBatchedMesh
}

/** The matrix of an instance or a batch item. `undefined` if it is not drawn. */
export function itemMatrixOf(object: Drawable, item: number, into: Matrix4 = new Matrix4()): Matrix4 | undefined {
  if (item >= itemCountOf(object)) return undefined
  try {
    if ((object as Partial<BatchedMesh>).getVisibleAt?.(item) === false) return undefined
  } catch {
    // three has no public way to ask whether a batch item was deleted.
    return undefined
  }
  ;(object as InstancedMesh).getMatrixAt(item, into)
  // A scale of nothing is the usual way to hide an instance.
  return into.getMaxScaleOnAxis() > 0 ? into : undefined
}

/** Where an object was when a pick drew it. It may have moved on by the time that the pick is read, or its hit is used. */
export class KeptPose {
  readonly matrixWorld: Matrix4
  /** For a skin or a mesh with morphs. */
  readonly posed: Mesh | undefined
  private readonly object: Drawable
  private readonly items = new Map<number, Matrix4 | undefined>()

  /** `subset` lists the instances or batch items that the pick may find. */
  constructor(object: Drawable, subset?: Uint32Array) {
    this.object = object
    this.matrixWorld = object.matrixWorld.clone()
    if (hasItemMatrices(object)) {
      const count = subset?.length ?? itemCountOf(object)
      if (count <= MOST_KEPT) for (let at = 0; at < count; at++) this.item(subset?.[at] ?? at)
    } else if (object.isMesh && (object.isSkinnedMesh || object.geometry.morphAttributes.position))
      this.posed = posedTwinOf(object as SkinnedMesh)
  }

  /** The matrix of an instance or a batch item, as it was when it was first asked for. */
  item(index: number): Matrix4 | undefined {
    if (!this.items.has(index)) this.items.set(index, itemMatrixOf(this.object, index))
    return this.items.get(index)
  }
}
