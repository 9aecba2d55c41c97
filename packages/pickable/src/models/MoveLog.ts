import { Matrix4 } from 'three'
import type { BatchedMesh, Box3, InstancedMesh, Object3D, Sphere } from 'three'
import type { Edited } from '../core/edits.ts'
import { placeOf, setTransform } from './Place.ts'
import type { LocalTransform } from './Place.ts'

type ItemMesh = InstancedMesh | BatchedMesh

interface Bounds {
  boundingBox?: Box3 | null
  boundingSphere?: Sphere | null
}

/** A value before the library wrote to it, and as the library left it. */
interface Change<Value> {
  before: Value
  after: Value
}

/** What the app has written since is the app's, and stays. */
function undoneMatrix(now: Matrix4, change: Change<Matrix4 | undefined> | undefined): Matrix4 {
  return change?.before && change.after?.equals(now) ? change.before : now
}

/** The same for each coordinate of the position and the scale, and for the rotation as a whole. */
function undoneTransform(now: LocalTransform, change: Change<LocalTransform> | undefined): LocalTransform {
  if (!change) return now
  const { before, after } = change
  const isAsLeft = (at: number): boolean => now.numbers[at] === after.numbers[at]
  const isRotationAsLeft = [3, 4, 5, 6].every(isAsLeft)
  return {
    numbers: now.numbers.map((number, at) =>
      (at >= 3 && at < 7 ? isRotationAsLeft : isAsLeft(at)) ? before.numbers[at]! : number,
    ),
    matrix: now.matrix && undoneMatrix(now.matrix, { before: before.matrix, after: after.matrix }),
    shear: before.shear,
  }
}

function matrixAt(mesh: ItemMesh, index: number): Matrix4 {
  const matrix = new Matrix4()
  mesh.getMatrixAt(index, matrix)
  return matrix
}

/** The primitives of a glTF node share their instances' matrices. */
const matricesOf = (mesh: Object3D): object => (mesh as Partial<InstancedMesh>).instanceMatrix ?? mesh

const cloneBounds = ({ boundingBox, boundingSphere }: Bounds): Bounds => ({
  boundingBox: boundingBox?.clone() ?? null,
  boundingSphere: boundingSphere?.clone() ?? null,
})

function undoItems(mesh: ItemMesh, changes: ReadonlyMap<number, Change<Matrix4>>): void {
  for (const [index, change] of changes) {
    try {
      mesh.setMatrixAt(index, undoneMatrix(matrixAt(mesh, index), change))
    } catch {
      // The app has deleted the item, or disposed of the batch. three has no public way to ask.
    }
  }
  const { instanceMatrix } = mesh as Partial<InstancedMesh>
  if (!instanceMatrix) return
  instanceMatrix.clearUpdateRanges()
  instanceMatrix.needsUpdate = true
}

/** The objects and items of a model that the library has moved, and the bounds that it has changed for them. */
export class MoveLog {
  private readonly transforms = new Map<Object3D, Change<LocalTransform>>()
  private readonly items = new Map<object, { mesh: ItemMesh; changes: Map<number, Change<Matrix4>> }>()
  private readonly bounds = new Map<Object3D, Bounds>()

  record(object: Object3D, edited: Edited, write: () => void): void {
    if (edited === 'transform') {
      const before = undoneTransform(placeOf(object), this.transforms.get(object))
      write()
      this.transforms.set(object, { before, after: placeOf(object) })
    } else if (edited === 'bounds') {
      this.keepBounds(object)
      write()
    } else this.recordItem(object as ItemMesh, edited, write)
  }

  /** Takes the moves back: on the objects themselves, or on their copies. */
  undo(targetOf: (object: Object3D) => Object3D | undefined): void {
    for (const [object, change] of this.transforms) {
      const target = targetOf(object)
      if (target) setTransform(target, undoneTransform(placeOf(target), change))
    }
    for (const { mesh, changes } of this.items.values()) {
      const target = targetOf(mesh)
      if (target) undoItems(target as ItemMesh, changes)
    }
    for (const [object, bounds] of this.bounds) Object.assign(targetOf(object) ?? {}, cloneBounds(bounds))
  }

  private recordItem(mesh: ItemMesh, index: number, write: () => void): void {
    const matrices = matricesOf(mesh)
    if (!this.items.has(matrices)) {
      this.items.set(matrices, { mesh, changes: new Map() })
      for (const sibling of mesh.parent?.children ?? []) if (matricesOf(sibling) === matrices) this.keepBounds(sibling)
    }
    this.keepBounds(mesh)
    const { changes } = this.items.get(matrices)!
    const before = undoneMatrix(matrixAt(mesh, index), changes.get(index))
    write()
    changes.set(index, { before, after: matrixAt(mesh, index) })
  }

  private keepBounds(object: Object3D): void {
    if (!this.bounds.has(object)) this.bounds.set(object, cloneBounds(object as Bounds))
  }
}
