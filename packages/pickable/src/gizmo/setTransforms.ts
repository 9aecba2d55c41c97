import { Matrix4 } from 'three'
import type { Object3D } from 'three'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { movablesOf } from './findMovables.ts'
import { parentOf, readTransform, sharesTransform, worldMatrixOf, writeTransform } from './Movable.ts'
import type { Movable, TransformTarget } from './Movable.ts'
import { refreshMoved } from './refreshMoved.ts'
import { movedTo, transformOf } from './Transform.ts'
import type { Transform } from './Transform.ts'

/** The transform of a Pickable or of one of its items, as plain JSON. */
export interface PickableTransform extends TransformTarget, Transform {}

/** A `PickableTransform` that may leave out whatever is to stay as it is. */
export interface TransformEdit extends TransformTarget, Partial<Transform> {}

export function assertEdit({ id, index, position, quaternion, scale, matrix }: TransformEdit): void {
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

function placeOf(movable: Movable): Matrix4 {
  movable.object.updateWorldMatrix(true, false)
  return worldMatrixOf(movable, new Matrix4())
}

/** Keeps a piece of an item with the piece that has gone `from` one place in the world `to` another. */
function follow(piece: Movable, from: Matrix4, to: Matrix4): void {
  const place = placeOf(piece)
  const parent = parentOf(piece)!.matrixWorld
  // Pieces that coincide, as a glTF node's primitives do, can follow even from a scale of 0.
  const coincides = place.equals(from)
  if (parent.determinant() === 0 || (!coincides && from.determinant() === 0)) return
  const goal = coincides ? to.clone() : place.premultiply(from.clone().invert()).premultiply(to)
  writeTransform(piece, transformOf(goal.premultiply(parent.clone().invert()), readTransform(piece).scale))
}

/** Edits an object, or an item that has a piece in each of its Pickable's meshes. Returns the pieces that it moved. */
function applyTo(pieces: readonly Movable[], editFor: (mesh?: number) => TransformEdit | undefined): Movable[] {
  const own = pieces.map(({ target }) => editFor(target.mesh ?? 0))
  const whole = editFor()
  const first = pieces[0]!
  const followers = whole ? pieces.filter((_, at) => at > 0 && !own[at]) : []
  const from = followers.length > 0 ? placeOf(first) : undefined
  own[0] ??= whole
  for (const [at, edit] of own.entries()) if (edit) writeTransform(pieces[at]!, edited(pieces[at]!, edit))
  const placed = pieces.filter((_, at) => own[at])
  for (const piece of followers) {
    if (!placed.some((other) => sharesTransform(piece, other))) follow(piece, from!, placeOf(first))
    placed.push(piece)
  }
  return pieces.filter((_, at) => whole ?? own[at])
}

/** Checks all the edits, applies those whose targets are mounted, and returns the objects that have changed. */
export function setTransforms(store: PickingStore, edits: readonly TransformEdit[]): Set<Object3D> {
  const { registry } = internalsOf(store)
  if (!Array.isArray(edits)) throw new TypeError(`Transforms come in an array, not as ${JSON.stringify(edits)}.`)
  edits.forEach(assertEdit)
  const keyOf = ({ id, index, mesh }: TransformTarget): string => `${index} ${mesh} ${id}`
  const editsByKey = new Map(edits.map((edit) => [keyOf(edit), edit]))
  const wholes = new Set(edits.filter(({ index }) => index === undefined).map(({ id }) => id))
  // A Pickable's meshes are looked for once, however many of its items move.
  const indicesById = new Map<string, Set<number>>()
  for (const { id, index } of edits)
    if (index !== undefined) indicesById.set(id, (indicesById.get(id) ?? new Set<number>()).add(index))
  const items = Array.from(indicesById, ([id, indices]) => ({ id, indices: [...indices] }))
  const movables = [...Array.from(wholes, (id) => ({ id })), ...items].flatMap((entry) => {
    const piecesByIndex = new Map<number | undefined, Movable[]>()
    for (const piece of movablesOf(registry, entry))
      piecesByIndex.set(piece.target.index, [...(piecesByIndex.get(piece.target.index) ?? []), piece])
    return [...piecesByIndex].flatMap(([index, pieces]) =>
      applyTo(pieces, (mesh) => editsByKey.get(keyOf({ id: entry.id, index, mesh }))),
    )
  })
  refreshMoved(movables)
  return new Set(movables.map(({ object }) => object))
}
