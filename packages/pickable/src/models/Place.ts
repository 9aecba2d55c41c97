import type { Matrix4, Object3D } from 'three'

/** An object's parent, and how it stands there. */
export interface Place {
  parent: Object3D
  /** Position, quaternion and scale. */
  numbers: number[]
  /** Only where the app writes the matrix itself. */
  matrix: Matrix4 | undefined
}

export function placeOf({ parent, position: p, quaternion: q, scale: s, matrix, matrixAutoUpdate }: Object3D): Place {
  const numbers = [p.x, p.y, p.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z]
  return { parent: parent!, numbers, matrix: matrixAutoUpdate ? undefined : matrix.clone() }
}

export function isWithin(object: Object3D | null, outer: Object3D): boolean {
  return object !== null && (object === outer || isWithin(object.parent, outer))
}

/** False where the parent has since gone inside the object. */
export function putAt(object: Object3D, { parent, numbers, matrix }: Place): boolean {
  if (isWithin(parent, object)) return false
  parent.add(object)
  object.position.fromArray(numbers)
  object.quaternion.fromArray(numbers, 3)
  object.scale.fromArray(numbers, 7)
  if (matrix) object.matrix.copy(matrix)
  object.updateWorldMatrix(true, true)
  return true
}
