import { Matrix4, Vector3 } from 'three'
import type { Object3D } from 'three'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { Anchors, GizmoPivot } from './Anchors.ts'
import { freeMovables, hasItem } from './findMovables.ts'
import { worldMatrixOf } from './Movable.ts'
import type { Movable } from './Movable.ts'

/** A thing, and the point in its own frame that it is held by. */
export interface Held {
  movable: Movable
  anchor: Vector3
}

/** With more objects and items than this, a selection is not measured again for each frame. */
const MOST_MEASURED = 1000

function sizeOf(movables: readonly Movable[]): number {
  let size = 0
  for (const { object, slot } of movables) {
    if (slot === undefined) object.traverse(() => size++)
    else size++
  }
  return size
}

/** An item may be deleted at any time, and a batch throws when it is asked for one. */
export function isThere({ movable: { object, slot } }: Pick<Held, 'movable'>): boolean {
  return slot === undefined || hasItem(object, slot)
}

/** The mean of the anchors in world space. Unlike the centre of a box, it stays where it is when they turn round it. */
export function middleOf(things: readonly Held[]): Vector3 {
  const [sum, point, world] = [new Vector3(), new Vector3(), new Matrix4()]
  for (const { movable, anchor } of things) sum.add(point.copy(anchor).applyMatrix4(worldMatrixOf(movable, world)))
  return sum.divideScalar(things.length)
}

/** Finds what a gizmo holds. */
export class Targets {
  private readonly store: PickingStore
  private readonly anchors: Anchors
  private large: { stamp: unknown[]; things: Held[] } | null = null

  constructor(store: PickingStore, anchors: Anchors) {
    this.store = store
    this.anchors = anchors
  }

  /** It brings the things' world matrices up to date. */
  find(entries: PickSelection, scene: Object3D, pivot: GizmoPivot): Held[] {
    const stamp = [entries, scene, pivot, internalsOf(this.store).registry.version]
    if (this.large?.stamp.every((part, at) => part === stamp[at])) {
      const things = this.large.things.filter(isThere)
      updateMatrices(
        things.map(({ movable }) => movable),
        false,
      )
      return things
    }
    const movables = freeMovables(this.store, entries, scene)
    updateMatrices(movables, true)
    const things = movables.map((movable) => ({ movable, anchor: this.anchors.of(movable, pivot) }))
    this.large = sizeOf(movables) > MOST_MEASURED ? { stamp, things } : null
    return things
  }
}

function updateMatrices(movables: readonly Movable[], withContents: boolean): void {
  let last: Object3D | undefined
  for (const { object, slot } of movables) {
    if (object !== last) object.updateWorldMatrix(true, withContents && slot === undefined)
    last = object
  }
}
