import { Matrix4, Quaternion, Vector3 } from 'three'
import { callGuarded } from '../errors.ts'
import type { GeometryBoxes } from '../scene/culling/GeometryBoxes.ts'
import { internalsOf } from '../store/store.ts'
import type { PickingStore } from '../store/store.ts'
import type { SceneLayer } from '../view.ts'
import { Anchors } from './Anchors.ts'
import type { GizmoPivot } from './Anchors.ts'
import { selectedMovables } from './findMovables.ts'
import { Handles } from './Handles.ts'
import type { GizmoSnaps, HandlesPlace, HandlesPointer } from './Handles.ts'
import { worldMatrixOf } from './Movable.ts'
import { Move } from './Move.ts'
import type { GizmoMode } from './Move.ts'
import type { PickableTransform } from './setTransforms.ts'
import { transformOf } from './Transform.ts'

export interface GizmoStartEvent {
  mode: GizmoMode
  /** Each thing that the drag moves, as it stood. */
  before: readonly PickableTransform[]
}

export interface GizmoChangeEvent extends GizmoStartEvent {
  /** The same things, in the same order, as they stand now. */
  after: readonly PickableTransform[]
}

export interface GizmoEndEvent extends GizmoChangeEvent {
  /** Escape, a second finger or a lost pointer. Everything is back at `before`. */
  cancelled: boolean
}

export interface GizmoOptions extends GizmoSnaps {
  /** What the handles do. @default 'translate' */
  mode?: GizmoMode
  /** Whose axes the handles follow: the world's, or those of what was selected last, as scaling always does. @default 'world' */
  space?: 'world' | 'local'
  /** Where the handles stand: at the centre of a thing's bounds, or at its origin. For several, at the mean. @default 'center' */
  pivot?: GizmoPivot
  /** Scales the handles on the screen. @default 1 */
  size?: number
  /** A handle has begun to move the selection. */
  onStart?: (event: GizmoStartEvent) => void
  /** After each step of a drag, and after a cancelled one has been put back. */
  onChange?: (event: GizmoChangeEvent) => void
  /** Once for each `onStart`. Keep `before` and `after` as one undo step. */
  onEnd?: (event: GizmoEndEvent) => void
}

/** What a gizmo needs of its view. */
export interface GizmoView {
  layer(): SceneLayer
  readonly boxes: GeometryBoxes
  requestFrame(): void
}

/** A handle that is being held. */
interface Hold {
  mode: GizmoMode
  move: Move
  change: Matrix4
  /** Missing until something has moved. */
  after?: readonly PickableTransform[]
}

const isSameChange = (a: Matrix4, b: Matrix4): boolean =>
  a.elements.slice(0, 12).every((value, at) => Math.abs(value - b.elements[at]!) < 1e-12) &&
  new Vector3().setFromMatrixPosition(a).distanceTo(new Vector3().setFromMatrixPosition(b)) < 1e-10

/** Keeps handles on the selection, and moves the selection with them. */
export class GizmoController {
  options: GizmoOptions = {}
  readonly handles: Handles = new Handles()
  private readonly store: PickingStore
  private readonly view: GizmoView
  private readonly anchors: Anchors
  private hold: Hold | null = null

  constructor(store: PickingStore, view: GizmoView) {
    this.store = store
    this.view = view
    this.anchors = new Anchors(internalsOf(store).registry, view.boxes)
    this.handles.placeOf = () => this.place()
  }

  hover(pointer: HandlesPointer | null): void {
    if (!this.hold && this.handles.hover(pointer)) this.view.requestFrame()
  }

  /** False if no handle is under the pointer. The drag keeps its mode and its things, whatever changes meanwhile. */
  grab(pointer: HandlesPointer): boolean {
    if (!this.handles.grab(pointer)) return false
    const { mode = 'translate', pivot = 'center' } = this.options
    const movables = selectedMovables(this.store, this.view.layer().scene)
    const move = new Move(mode, movables, (movable) => this.anchors.of(movable, pivot, new Vector3()))
    this.hold = { mode, move, change: new Matrix4() }
    this.view.requestFrame()
    return true
  }

  drag(pointer: HandlesPointer): void {
    const { hold } = this
    if (!hold) return
    const { mode, move } = hold
    const { before } = move
    const change = this.handles.drag(pointer, this.options)
    if (isSameChange(change, hold.change) || !change.elements.every(Number.isFinite)) return
    if (!hold.after) {
      hold.after = before
      callGuarded(() => this.options.onStart?.({ mode, before }))
      // The app may have unmounted the gizmo.
      if (this.hold !== hold) return
    }
    hold.change = change
    const after = (hold.after = move.apply(change))
    this.view.requestFrame()
    callGuarded(() => this.options.onChange?.({ mode, before, after }))
  }

  release(cancelled: boolean): void {
    const { hold } = this
    if (!hold) return
    this.hold = null
    this.handles.release()
    this.view.requestFrame()
    if (!hold.after) return
    const { mode, move } = hold
    const { before } = move
    const after = cancelled ? before : hold.after
    if (cancelled) {
      move.revert()
      callGuarded(() => this.options.onChange?.({ mode, before, after }))
    }
    callGuarded(() => this.options.onEnd?.({ mode, before, after, cancelled }))
  }

  private place(): HandlesPlace | null {
    const { mode = 'translate', space, pivot = 'center', size = 1 } = this.options
    const { scene, camera } = this.view.layer()
    const movables = selectedMovables(this.store, scene)
    if (movables.length === 0) return null
    const position = this.anchors.middleOf(movables, pivot)
    const quaternion = new Quaternion()
    if (space === 'local' || mode === 'scale') {
      const { id, activeIndex } = this.store.getState().selection.at(-1)!
      const active = movables.find(({ target }) => target.id === id && target.index === activeIndex) ?? movables.at(-1)!
      quaternion.fromArray(transformOf(worldMatrixOf(active, new Matrix4())).quaternion)
    }
    return { position, quaternion, mode, size, camera }
  }
}
