import { Matrix4 } from 'three'
import type { BatchedMesh, InstancedMesh, Object3D } from 'three'
import { editObject } from '../core/edits.ts'
import { readObject, writeObject } from './objectTransform.ts'
import { matrixOf, transformOf } from './Transform.ts'
import type { Transform } from './Transform.ts'

/** A mesh that has a matrix for each of its items. */
export type ItemMesh = InstancedMesh | BatchedMesh

/** Names a Pickable, or one of its items. */
export interface TransformTarget {
  /** The Pickable's id, with any `<IdScope>` prefix. */
  id: string
  /** The index of the instance or `BatchedMesh` item. Left out for a whole Pickable. */
  index?: number
  /** Which of the Pickable's instanced or batched meshes has the item. Left out, the item moves in all of them. */
  mesh?: number
}

/** One thing that has a transform: an object, or the item `slot` of a mesh. */
export type Movable = { target: TransformTarget } & (
  | { object: Object3D; slot?: undefined }
  | { object: ItemMesh; slot: number }
)

/** The object in whose frame its transform is given. */
export function parentOf({ object, slot }: Movable): Object3D | null {
  return slot === undefined ? object.parent : object
}

/** Instanced meshes may share their matrices, and then each item moves in all of them at once. */
export function sharesTransform(a: Movable, b: Movable): boolean {
  const [first, second] = [a, b].map(({ object }) => (object as Partial<InstancedMesh>).instanceMatrix?.array)
  return a.slot !== undefined && a.slot === b.slot && first !== undefined && first === second
}

/** The object's matrices must be up to date. */
export function worldMatrixOf(movable: Movable, into: Matrix4): Matrix4 {
  if (movable.slot === undefined) return into.copy(movable.object.matrixWorld)
  movable.object.getMatrixAt(movable.slot, into)
  return into.premultiply(movable.object.matrixWorld)
}

export function readTransform(movable: Movable): Transform {
  if (movable.slot === undefined) return readObject(movable.object)
  const matrix = new Matrix4()
  movable.object.getMatrixAt(movable.slot, matrix)
  return transformOf(matrix)
}

/** Follow the last of these with `refreshMoved`. */
export function writeTransform(movable: Movable, transform: Transform): void {
  editObject(movable.object, movable.slot ?? 'transform', () => {
    if (movable.slot === undefined) writeObject(movable.object, transform)
    else movable.object.setMatrixAt(movable.slot, matrixOf(transform))
  })
}
