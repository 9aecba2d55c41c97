import { Matrix4, Quaternion, Vector3 } from 'three'
import type { Camera } from 'three'
import type { LookSource } from '../core/backend/LookPainter.ts'
import { callGuarded } from '../core/errors.ts'
import type { RayHandles } from '../core/input/RayHandles.ts'
import { isShownIn } from '../core/scene/traverse.ts'
import type { PickSelection } from '../core/store/selection.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { SceneLayer } from '../core/view.ts'
import { isSameTransform } from './constrained.ts'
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
import { watchHeld } from './watchHeld.ts'

/** What a gizmo needs of its view. */
export interface GizmoView {
  layer(): SceneLayer
  /** The camera that the view is rendered with, of which the layer's may be a copy. */
  camera(): Camera
  /** The camera that the renderer draws with in its place, during a WebXR session. */
  sessionCamera(): Camera | null
  looks(): LookSource | undefined
  requestFrame(): void
}

/** A handle that is being dragged. */
interface Hold {
  mode: GizmoMode
  move: Move
  isLost(): boolean
  change: Matrix4
  /** Missing until something has moved. */
  after?: readonly PickableTransform[]
}

const isSameChange = (a: Matrix4, b: Matrix4): boolean =>
  a.elements.slice(0, 12).every((value, at) => Math.abs(value - b.elements[at]!) < 1e-12) &&
  new Vector3().setFromMatrixPosition(a).distanceTo(new Vector3().setFromMatrixPosition(b)) < 1e-10

/** Keeps handles on the selection, and moves the selection with them. */
export class GizmoController implements RayHandles {
  options: GizmoOptions = {}
  readonly handles: Handles = new Handles()
  private readonly store: PickingStore
  private readonly view: GizmoView
  private readonly targets: Targets
  /** The mode of the handle that is pressed, dragged or not. */
  private pressed: GizmoMode | null = null
  private hold: Hold | null = null

  constructor(store: PickingStore, view: GizmoView) {
    this.store = store
    this.view = view
    this.targets = new Targets(store)
    this.handles.placeOf = () => this.place(this.things(), this.options.mode)
    this.handles.cameraOf = () => view.camera()
    this.handles.sessionCameraOf = () => view.sessionCamera()
  }

  /** What it moves, as far as that is free to move. */
  get entries(): PickSelection {
    return this.options.of ?? this.store.getState().selection
  }

  get isHeld(): boolean {
    return this.pressed !== null
  }

  /** Lights the handle under the pointer. False if there is none. */
  hover(pointer: HandlesPointer | null): boolean {
    const before = this.handles.lit
    this.handles.hover(pointer)
    if (this.handles.lit !== before) this.view.requestFrame()
    return this.handles.lit !== null
  }

  /** False if no handle is under the pointer. */
  grab(pointer: HandlesPointer): boolean {
    if (!this.handles.grab(pointer)) return false
    this.pressed = this.options.mode ?? 'translate'
    this.view.requestFrame()
    return true
  }

  drag(pointer: HandlesPointer): void {
    this.cancelIfLost()
    const hold = this.hold ?? this.begin()
    if (!hold) return
    const { camera } = this.view.layer()
    const change = this.handles.drag(pointer, camera, hold.change, this.options)
    if (!change.elements.every(Number.isFinite)) return
    if (!isSameChange(change, hold.change)) this.step(hold, change)
    // The handles stay on what `constrain` holds back.
    if (this.hold === hold && hold.mode === 'translate' && this.options.constrain)
      this.handles.showAt(hold.move.middle())
  }

  /** Cancels the drag if one of its things has been locked or unmounted. */
  cancelIfLost(): void {
    if (this.hold?.isLost()) this.release(true)
  }

  release(cancelled: boolean): void {
    const { hold } = this
    if (!this.pressed) return
    this.pressed = this.hold = null
    this.handles.release()
    this.view.requestFrame()
    if (!hold?.after) return
    const { mode, move } = hold
    const { before } = move
    const after = cancelled ? before : hold.after
    if (cancelled) {
      move.write(before)
      callGuarded(() => this.options.onChange?.({ mode, before, after }))
    }
    callGuarded(() => this.options.onEnd?.({ mode, before, after, cancelled }))
  }

  /**
   * Not at the press, which may yet make a field commit an edit as it loses the focus. From here on the drag keeps its
   * things, whatever is selected meanwhile.
   */
  private begin(): Hold | null {
    const { pressed: mode } = this
    if (!mode) return null
    const things = this.things()
    const place = this.place(things, mode)
    if (place) {
      this.handles.carryTo(place)
      this.hold = { mode, move: new Move(mode, things), isLost: watchHeld(this.store, things), change: new Matrix4() }
    } else this.release(true)
    return this.hold
  }

  private step(hold: Hold, change: Matrix4): void {
    const { mode, move } = hold
    const { before } = move
    let after: PickableTransform[]
    try {
      after = move.plan(change, this.options.constrain)
    } catch (error) {
      // To go on without the app's limits would break them.
      this.release(true)
      return console.error(error)
    }
    hold.change = change
    const last = hold.after ?? before
    if (after.every((transform, at) => isSameTransform(transform, last[at]!))) return
    if (!hold.after) {
      hold.after = before
      callGuarded(() => this.options.onStart?.({ mode, before }))
    }
    // The app may have unmounted the gizmo.
    if (this.hold !== hold) return
    move.write(after)
    hold.after = after
    this.view.requestFrame()
    callGuarded(() => this.options.onChange?.({ mode, before, after }))
  }

  private things(): Held[] {
    const { scene } = this.view.layer()
    if (!isShownIn(this.handles, scene)) return []
    return this.targets.find(this.entries, scene, this.options.pivot ?? 'center', this.view.looks())
  }

  private place(things: readonly Held[], mode: GizmoMode = 'translate'): HandlesPlace | null {
    const { space, size = 1, axes = 'xyz' } = this.options
    if (things.length === 0) return null
    const quaternion = new Quaternion()
    if (space === 'local' || mode === 'scale') {
      const { id, activeIndex } = this.entries.at(-1)!
      const isActive = ({ movable: { target } }: Held): boolean => target.id === id && target.index === activeIndex
      const { movable } = things.find(isActive) ?? things.at(-1)!
      quaternion.fromArray(transformOf(worldMatrixOf(movable, new Matrix4())).quaternion)
    }
    return { position: middleOf(things), quaternion, mode, size, axes, camera: this.view.layer().camera }
  }
}
