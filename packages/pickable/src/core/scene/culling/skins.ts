import { Box3, Vector3 } from 'three'
import type { Matrix4, SkinnedMesh } from 'three'
import { isReadable, versionOf } from '../../attributes.ts'
import type { Attribute } from '../../attributes.ts'
import { emptyBox, growBox, Primitives, toBox3 } from './boxes.ts'
import type { Stamp } from './Memo.ts'

// A skinned vertex is a weighted mean of where its bones put it, so it is outside any plane that all of those are.

export const INFLUENCES: number = 4

export interface Skin {
  position: Attribute
  skinIndex: Attribute
  skinWeight: Attribute
}

export interface BoneBoxes {
  /** Round the vertices that each bone moves, at rest. */
  boxes: (Box3 | undefined)[]
  /** How far a vertex's weights are from adding up to one, at most. Infinite when one is negative. */
  weightError: number
}

export function skinOf({ geometry, skeleton }: SkinnedMesh): Skin | null {
  const { position, skinIndex, skinWeight } = geometry.attributes
  if (!skeleton || !isReadable(position) || !isReadable(skinIndex) || !isReadable(skinWeight)) return null
  const whole = skinIndex.itemSize === INFLUENCES && skinWeight.itemSize === INFLUENCES
  return whole ? { position, skinIndex, skinWeight } : null
}

export function skinStamp(skin: Skin | null): Stamp {
  return Object.values<Attribute>({ ...skin }).flatMap((attribute: Attribute) => [attribute, versionOf(attribute)])
}

export function boneBoxesOf({ position, skinIndex, skinWeight }: Skin): BoneBoxes {
  const vertices = new Primitives(position, null, 1)
  const point = new Float64Array(6)
  const boxes: Float64Array[] = []
  let weightError = 0
  for (let vertex = 0; vertex < vertices.count; vertex++) {
    vertices.boxAt(vertex, point)
    let sum = 0
    for (let influence = 0; influence < INFLUENCES; influence++) {
      const weight = skinWeight.getComponent(vertex, influence)
      if (weight === 0) continue
      sum += weight > 0 ? weight : Infinity
      const bone = skinIndex.getComponent(vertex, influence)
      if (!boxes[bone]) emptyBox((boxes[bone] = new Float64Array(6)))
      growBox(boxes[bone], 0, point)
    }
    weightError = Math.max(weightError, Math.abs(sum - 1))
  }
  return { boxes: Array.from(boxes, (box) => box && toBox3(box)), weightError }
}

/** From the rest pose to the mesh's own frame, by one bone. */
export function boneMatrixOf({ skeleton, bindMatrix, bindMatrixInverse }: SkinnedMesh, bone: number): Matrix4 {
  const matrix = bindMatrixInverse.clone()
  if (skeleton.bones[bone]) matrix.multiply(skeleton.bones[bone].matrixWorld)
  return matrix.multiply(skeleton.boneInverses[bone]!).multiply(bindMatrix)
}

/** The box round the mesh as it is posed, and how far past it rounding and uneven weights may take a vertex. */
export function posedBox(mesh: SkinnedMesh, { boxes, weightError }: BoneBoxes, morph: number): [Box3, number] | null {
  if (!(weightError < 1) || boxes.length > mesh.skeleton.boneInverses.length) return null
  const posed = new Box3()
  boxes.forEach(
    (box, bone) => box && posed.union(box.clone().expandByScalar(morph).applyMatrix4(boneMatrixOf(mesh, bone))),
  )
  if (posed.isEmpty()) return null
  const size = posed.min.length() + posed.max.length()
  // The GPU skins in world space, in single precision.
  const fromOrigin = new Vector3().setFromMatrixPosition(mesh.bindMatrixInverse).length()
  return [posed, weightError * size + 1e-6 * (size + fromOrigin)]
}
