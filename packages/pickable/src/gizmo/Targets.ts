import { Matrix4, Vector3 } from 'three'
import type { Object3D } from 'three'
import type { LookSource } from '../core/backend/LookPainter.ts'
import { sameStamp } from '../core/scene/culling/Memo.ts'
import type { Stamp } from '../core/scene/culling/Memo.ts'
import { ShapeCache } from '../core/scene/measure/BoxBuilder.ts'
import { BoxCache } from '../core/scene/measure/BoxCache.ts'
import { itemBoxOf } from '../core/scene/measure/forEachPlacement.ts'
import { isItemHidden, measure } from '../core/scene/measure/measure.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { freeMovables, hasItem } from './findMovables.ts'
import { worldMatrixOf } from './Movable.ts'
import type { Movable } from './Movable.ts'

/** Where a gizmo puts its handles on a thing: at the centre of its bounds, or at its origin. */
export type GizmoPivot = 'center' | 'origin'

/** A thing, and the point in its own frame that it is held by. */
export interface Held {
  movable: Movable
  anchor: Vector3
}

/** With more objects and items than this, a selection is not measured again for each frame. */
const MOST_MEASURED = 1000
/** Nor is one that keeps changing its shape, as a skin does, and has more vertices than this. */
const MOST_VERTICES = 10_000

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

/** Finds what a gizmo holds, without what an `<Appearance>` hides. */
export class Targets {
  private readonly store: PickingStore
  private readonly cache = new BoxCache()
  private last?: { stamp: Stamp; kept?: Held[] }

  constructor(store: PickingStore) {
    this.store = store
  }

  /** It brings the things' world matrices up to date. */
  find(entries: PickSelection, scene: Object3D, pivot: GizmoPivot, looks?: LookSource): Held[] {
    const { registry } = internalsOf(this.store)
    const stamp = [entries, scene, pivot, registry.version, looks, looks?.revision()]
    const last = this.last && sameStamp(this.last.stamp, stamp) ? this.last : undefined
    if (last?.kept) {
      const things = last.kept.filter(isThere)
      updateMatrices(
        things.map(({ movable }) => movable),
        false,
      )
      return things
    }

    const movables = freeMovables(this.store, entries, scene)
    updateMatrices(movables, true)
    const things: Held[] = []
    const itemShapes = new ShapeCache()
    let verticesRead = 0
    for (const movable of movables) {
      const anchor = new Vector3()
      if (movable.slot !== undefined) {
        if (isItemHidden(looks?.looksOf(movable.object), movable.slot)) continue
        if (pivot === 'center') itemBoxOf(movable.object, movable.slot, itemShapes)?.getCenter(anchor)
      } else if (pivot === 'center' || looks) {
        const measured = measure(registry, [movable], { space: 'local', looks, cache: this.cache })
        verticesRead += measured.verticesRead
        if (measured.hasHidden && measured.box.isEmpty()) continue
        if (pivot === 'center') measured.box.getCenter(anchor)
      }
      things.push({ movable, anchor })
    }
    const keepsChanging = last !== undefined && verticesRead + itemShapes.verticesRead > MOST_VERTICES
    this.last = { stamp, kept: keepsChanging || sizeOf(movables) > MOST_MEASURED ? things : undefined }
    return things
  }
}

function updateMatrices(movables: readonly Movable[], withContents: boolean): void {
  let last: Object3D | undefined
  for (const { object, slot } of movables) {
    if (object !== last) object.updateWorldMatrix(true, false)
    // Only this one brings a skin's bind matrix up to date.
    if (withContents && slot === undefined) object.updateMatrixWorld(true)
    last = object
  }
}
