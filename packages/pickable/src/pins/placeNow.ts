import { Matrix4, Vector3 } from 'three'
import type { Object3D, SkinnedMesh } from 'three'
import { isReadable } from '../core/attributes.ts'
import type { Drawable } from '../core/drawables.ts'

// Where things will be in the next frame. A pin may come before its part in the scene, so it cannot wait for three to
// update the part. Nor does it ask three to, which would clear the flags that the part's other children rely on.

export function worldMatrixNow(object: Object3D, into: Matrix4 = new Matrix4()): Matrix4 {
  into.identity()
  for (let node: Object3D | null = object; node; node = node.parent) {
    if (node.matrixAutoUpdate) node.updateMatrix()
    if (!node.matrixWorldAutoUpdate) return into.premultiply(node.matrixWorld)
    into.premultiply(node.matrix)
  }
  return into
}

/** Like the mesh, but with only the bones that are asked for, each where it is now. */
function withBonesNow(mesh: SkinnedMesh, vertices: readonly number[]): SkinnedMesh {
  const { skeleton, geometry, bindMode } = mesh
  const bones: { matrixWorld: Matrix4 }[] = []
  for (const vertex of vertices) {
    for (let slot = 0; slot < 4; slot++) {
      const at = geometry.attributes.skinIndex!.getComponent(vertex, slot)
      bones[at] ??= { matrixWorld: skeleton.bones[at] ? worldMatrixNow(skeleton.bones[at]) : new Matrix4() }
    }
  }
  return Object.assign(Object.create(mesh) as SkinnedMesh, {
    skeleton: { bones, boneInverses: skeleton.boneInverses },
    bindMatrixInverse: bindMode === 'attached' ? worldMatrixNow(mesh).invert() : mesh.bindMatrixInverse,
  })
}

/** Whether the CPU can tell where the object's vertices are. */
export function canReadVertices(object: Drawable): boolean {
  const { position, skinIndex, skinWeight } = object.geometry.attributes
  if (!object.isSkinnedMesh) return isReadable(position)
  return !!(object as SkinnedMesh).skeleton && [position, skinIndex, skinWeight].every(isReadable)
}

/** A blend of some vertices, after morphs and skinning, in the object's space. */
export function blendNow(
  object: Drawable,
  vertices: readonly number[],
  weights: readonly number[],
  into: Vector3,
): void {
  const mesh = object.isSkinnedMesh ? withBonesNow(object as SkinnedMesh, vertices) : (object as SkinnedMesh)
  const corner = new Vector3()
  into.set(0, 0, 0)
  vertices.forEach((vertex, at) => {
    if (object.isMesh) mesh.getVertexPosition(vertex, corner)
    else corner.fromBufferAttribute(object.geometry.attributes.position!, vertex)
    into.addScaledVector(corner, weights[at]!)
  })
}
