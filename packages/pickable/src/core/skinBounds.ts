import { Matrix4, Sphere } from 'three'
import type { Bone, Object3D, SkinnedMesh } from 'three'
import { isReadable } from './attributes.ts'
import { editObject } from './edits.ts'
import { topOf } from './topOf.ts'

// three measures a skin once, and from then on culls it and casts rays by that, wherever its bones go.

export const isSkin = (object: Object3D): object is SkinnedMesh =>
  (object as SkinnedMesh).isSkinnedMesh === true && (object as SkinnedMesh).skeleton !== undefined

/**
 * A sphere round wherever these bones can put a vertex, in the mesh's frame. A vertex is a weighted mean of such places,
 * so none need be read.
 */
export function posedSphereOf(skin: SkinnedMesh, bones: Iterable<number> = skin.skeleton.bones.keys()): Sphere {
  const { geometry, skeleton, bindMatrix } = skin
  if (!geometry.boundingSphere && isReadable(geometry.attributes.position)) geometry.computeBoundingSphere()
  const posed = new Sphere()
  if (!geometry.boundingSphere) return posed.set(posed.center, Infinity)
  // `bindMatrixInverse` is as old as the last frame.
  skin.updateWorldMatrix(true, false)
  const toMesh = (skin.bindMode === 'attached' ? skin.matrixWorld : bindMatrix).clone().invert()
  const [matrix, sphere] = [new Matrix4(), new Sphere()]
  for (const at of bones) {
    const [bone, inverse] = [skeleton.bones[at], skeleton.boneInverses[at]]
    if (!bone || !inverse) continue
    bone.updateWorldMatrix(true, false)
    matrix.multiplyMatrices(toMesh, bone.matrixWorld).multiply(inverse).multiply(bindMatrix)
    posed.union(sphere.copy(geometry.boundingSphere).applyMatrix4(matrix))
  }
  return posed
}

/** Makes a skin's cached bounds hold its pose. The sphere only grows, which keeps the room that the app has given it. */
export function refreshSkin(skin: SkinnedMesh, bones?: Iterable<number>): void {
  editObject(skin, 'bounds', () => {
    // three measures a missing box when it needs one. Its types do not say that there may be none.
    if (isReadable(skin.geometry.attributes.position)) Object.assign(skin, { boundingBox: null })
    const sphere = skin.boundingSphere
    if (!sphere || sphere.radius === Infinity) return
    const posed = posedSphereOf(skin, bones)
    if (posed.radius === Infinity) sphere.radius = Infinity
    else sphere.union(posed)
  })
}

/** The skins that change shape when these objects move, each with the indices of the bones that then move in its frame. */
export function skinsMovedBy(objects: Iterable<Object3D>): Map<SkinnedMesh, number[]> {
  const carried = new Map<Object3D, Object3D>()
  const tops = new Set<Object3D>()
  for (const object of objects) {
    object.traverse((node) => {
      if (!(node as Bone).isBone && !isSkin(node)) return
      carried.set(node, object)
      tops.add(topOf(object))
    })
  }
  const skins = new Map<SkinnedMesh, number[]>()
  const visit = (node: Object3D): void => {
    if (!isSkin(node)) return
    const carrier = node.bindMode === 'attached' ? carried.get(node) : undefined
    const bones = node.skeleton.bones.flatMap((bone, at) => (carried.get(bone) === carrier ? [] : at))
    if (bones.length > 0) skins.set(node, bones)
  }
  for (const top of tops) top.traverse(visit)
  return skins
}

/** Call after moving these objects. */
export function refreshSkinsMovedBy(objects: Iterable<Object3D>): void {
  for (const skin of skinsMovedBy(objects).keys()) refreshSkin(skin)
}
