import type { Object3D } from 'three'
import type { LookSource } from '../core/backend/LookPainter.ts'
import type { GeometryBoxes } from '../core/scene/culling/GeometryBoxes.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { Anchors } from './Anchors.ts'
import type { GizmoPivot } from './Anchors.ts'
import { HiddenParts } from './HiddenParts.ts'
import { Targets } from './Targets.ts'
import type { Held } from './Targets.ts'

/** Finds what a gizmo holds, without what an `<Appearance>` hides. */
export class ShownTargets {
  private readonly store: PickingStore
  private readonly anchors: Anchors
  private measured?: { targets: Targets; looks?: LookSource; revision?: number }

  constructor(store: PickingStore, boxes: GeometryBoxes) {
    this.store = store
    this.anchors = new Anchors(internalsOf(store).registry, boxes)
  }

  find(entries: PickSelection, scene: Object3D, pivot: GizmoPivot, looks?: LookSource): Held[] {
    const { store, anchors } = this
    const revision = looks?.revision()
    // The anchors that were kept for a large selection hold only for the looks of that time.
    if (!this.measured || this.measured.looks !== looks || this.measured.revision !== revision)
      this.measured = { targets: new Targets(store, anchors), looks, revision }
    const hidden = (anchors.hidden = looks && new HiddenParts(internalsOf(store).registry, looks))
    const things = this.measured.targets.find(entries, scene, pivot)
    return hidden ? things.filter(({ movable }) => !hidden.hidesAllOf(movable)) : things
  }
}
