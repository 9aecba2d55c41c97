import { Matrix4, Quaternion, Vector3 } from 'three'
import { callGuarded } from '../errors.ts'
import type { GeometryBoxes } from '../scene/culling/GeometryBoxes.ts'
import { isShownIn } from '../scene/traverse.ts'
import type { PickSelection } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import type { PickingStore } from '../store/store.ts'
import type { SceneLayer } from '../view.ts'
import { Anchors } from './Anchors.ts'
import { Handles } from './Handles.ts'
import type { HandlesPlace, HandlesPointer } from './Handles.ts'
import { worldMatrixOf } from './Movable.ts'
import { Move } from './Move.ts'
import type { GizmoMode } from './Move.ts'
import type { GizmoOptions } from './options.ts'
import type { PickableTransform } from './setTransforms.ts'
import { middleOf, Targets } from './Targets.ts'
import type { Held } from './Targets.ts'
import { transformOf } from './Transform.ts'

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
  private readonly targets: Targets
  private hold: Hold | null = null

  constructor(store: PickingStore, view: GizmoView) {
    this.store = store
    this.view = view
    this.targets = new Targets(store, new Anchors(internalsOf(store).registry, view.boxes))
    this.handles.placeOf = () => this.place()
  }

  /** What it moves, as far as that is free to move. */
  get entries(): PickSelection {
    return this.options.of ?? this.store.getState().selection
  }

  /** Lights the handle under the pointer. False if there is none. */
  hover(pointer: HandlesPointer | null): boolean {
    const before = this.handles.lit
    this.handles.hover(pointer)
    if (this.handles.lit !== before) this.view.requestFrame()
    return this.handles.lit !== null
  }

  /** False if no handle is under the pointer. The drag keeps its mode and its things, whatever changes meanwhile. */
  grab(pointer: HandlesPointer): boolean {
    if (!this.handles.grab(pointer)) return false
    const { mode = 'translate' } = this.options
    this.hold = { mode, move: new Move(mode, this.things()), change: new Matrix4() }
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

  private things(): Held[] {
    const { scene } = this.view.layer()
    return isShownIn(this.handles, scene) ? this.targets.find(this.entries, scene, this.options.pivot ?? 'center') : []
  }

  private place(): HandlesPlace | null {
    const { mode = 'translate', space, size = 1 } = this.options
    const things = this.things()
    if (things.length === 0) return null
    const quaternion = new Quaternion()
    if (space === 'local' || mode === 'scale') {
      const { id, activeIndex } = this.entries.at(-1)!
      const isActive = ({ movable: { target } }: Held): boolean => target.id === id && target.index === activeIndex
      const { movable } = things.find(isActive) ?? things.at(-1)!
      quaternion.fromArray(transformOf(worldMatrixOf(movable, new Matrix4())).quaternion)
    }
    return { position: middleOf(things), quaternion, mode, size, camera: this.view.layer().camera }
  }
}
