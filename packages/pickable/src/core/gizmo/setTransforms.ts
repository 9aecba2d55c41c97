import { Matrix4 } from 'three'
import type { Object3D } from 'three'
import { internalsOf } from '../store/store.ts'
import type { PickingStore } from '../store/store.ts'
import { movablesOf } from './findMovables.ts'
import { readTransform, writeTransform } from './Movable.ts'
import type { Movable, TransformTarget } from './Movable.ts'
import { refreshMoved } from './refreshMoved.ts'
import { movedTo, transformOf } from './Transform.ts'
import type { Transform } from './Transform.ts'

/** The transform of a Pickable or of one of its items, as plain JSON. */
export interface PickableTransform extends TransformTarget, Transform {}

/** A `PickableTransform` that may leave out whatever is to stay as it is. */
export interface TransformEdit extends TransformTarget, Partial<Transform> {}

function assertEdit({ id, index, position, quaternion, scale, matrix }: TransformEdit): void {
  if (typeof id !== 'string') throw new TypeError(`A transform needs the id of a Pickable, not ${String(id)}.`)
  if (index !== undefined && !(Number.isInteger(index) && index >= 0))
    throw new TypeError(`The index in a transform of "${id}" must be a whole number from 0, not ${index}.`)
  const check = (name: string, numbers: unknown, count: number): void => {
    if (numbers === undefined || (Array.isArray(numbers) && numbers.length === count && numbers.every(Number.isFinite)))
      return
    throw new TypeError(`The ${name} of "${id}" must be an array of ${count} finite numbers.`)
  }
  check('position', position, 3)
  check('quaternion', quaternion, 4)
  check('scale', scale, 3)
  check('matrix', matrix, 16)
}

function edited(movable: Movable, { position, quaternion, scale, matrix }: TransformEdit): Transform {
  const now = readTransform(movable)
  const pivot = movable.slot === undefined ? movable.object.pivot : null
  if (matrix) return transformOf(new Matrix4().fromArray(matrix), scale ?? now.scale, pivot)
  // Only a new position can keep a shear.
  if (!quaternion && !scale) return movedTo(now, position ?? now.position)
  return { position: position ?? now.position, quaternion: quaternion ?? now.quaternion, scale: scale ?? now.scale }
}

/** Checks all the edits, applies those whose targets are mounted, and returns the objects that have changed. */
export function setTransforms(store: PickingStore, edits: readonly TransformEdit[]): Set<Object3D> {
  const { registry } = internalsOf(store)
  if (!Array.isArray(edits)) throw new TypeError(`Transforms come in an array, not as ${JSON.stringify(edits)}.`)
  edits.forEach(assertEdit)
  const keyOf = ({ id, index, mesh }: TransformTarget): string => `${index} ${mesh ?? 0} ${id}`
  const editsByKey = new Map(edits.map((edit) => [keyOf(edit), edit]))
  const wholes = edits.filter(({ index }) => index === undefined).map(({ id }) => ({ id }))
  // A Pickable's meshes are looked for once, however many of its items move.
  const indicesById = new Map<string, Set<number>>()
  for (const { id, index } of edits)
    if (index !== undefined) indicesById.set(id, (indicesById.get(id) ?? new Set<number>()).add(index))
  const items = Array.from(indicesById, ([id, indices]) => ({ id, indices: [...indices] }))
  const movables = [...wholes, ...items]
    .flatMap((entry) => movablesOf(registry, entry))
    .filter(({ target }) => editsByKey.has(keyOf(target)))
  for (const movable of movables) writeTransform(movable, edited(movable, editsByKey.get(keyOf(movable.target))!))
  refreshMoved(movables)
  return new Set(movables.map(({ object }) => object))
}
