import type { Ray } from 'three'
import { ownerOfHovered } from '../core/input/Hovers.ts'
import { report } from '../core/input/options.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import { RayPress } from './RayPress.ts'
import type { SessionState } from './RayPress.ts'
import { RayReader } from './RayReader.ts'
import { xrPointerEvent } from './XRPointerEvent.ts'
import type { XRPointerEvent } from './XRPointerEvent.ts'

/** One input source of a session, as a pointer. */
export class RayPointer {
  /** As of the last frame. `null` while it is not tracked. */
  ray: Ray | null = null
  press: RayPress | undefined
  /** The grip button, while it is held. It is a context pick, unless a press takes it for a modifier key. */
  grip: { ray: Ray; hovered: ResolvedHit | null | undefined; isModifier?: boolean } | undefined
  private readonly state: SessionState
  private readonly source: XRInputSource
  private readonly pointerId: number
  private readonly reader: RayReader
  /** What the last read for hover found. `undefined` when there has been none since hover last rested. */
  private hovered: ResolvedHit | null | undefined

  constructor(state: SessionState, source: XRInputSource, pointerId: number) {
    this.state = state
    this.source = source
    this.pointerId = pointerId
    this.reader = new RayReader(state.input.context, (found) => this.show(found))
  }

  /** Call in each frame. */
  track(frame: XRFrame): void {
    this.ray = this.state.rays.rayOf(this.source, frame)
    if (this.ray) this.press?.move(this.eventOf('pointermove', this.ray, { button: -1, buttons: 1 }))
  }

  /** Call in each frame, after `track`. As the mouse's, hover stays where it is during a drag. */
  hover(isOnHandle: boolean): void {
    const { ray } = this
    const { input, rays } = this.state
    if (!ray || isOnHandle || !input.context.options.hover) this.leave()
    else if (!this.press?.isDragging)
      void this.reader.read(() => rays.find(ray, { ownerOf: (object) => ownerOfHovered(rays.registry, object) }))
  }

  /** With `toggles`, it is a click with Ctrl. */
  down(frame: XRFrame, toggles: boolean): void {
    const { state } = this
    this.cancelPress()
    const ray = this.aimIn(frame)
    if (!ray) return
    const handles = [...state.handles].find((one) => !one.isHeld && one.grab(ray))
    const down = this.eventOf('pointerdown', ray, { buttons: 1, ctrlKey: toggles })
    this.press = new RayPress(state, down, this.pressedOn(ray), handles)
  }

  up(frame: XRFrame): void {
    const { press } = this
    this.press = undefined
    if (!press) return
    const ray = this.state.rays.rayOf(this.source, frame) ?? this.ray ?? press.down.ray
    // A press that others have been added to must not then replace them.
    press.end(this.eventOf('pointerup', ray, { ctrlKey: press.down.ctrlKey, shiftKey: press.isModifier }))
  }

  gripDown(frame: XRFrame): void {
    const ray = this.aimIn(frame)
    this.grip = ray ? { ray, hovered: this.known(), isModifier: !!this.press } : undefined
  }

  gripUp(): void {
    const { grip } = this
    this.grip = undefined
    if (!grip || grip.isModifier) return
    const event = this.eventOf('pointerup', grip.ray, { button: 2 })
    const find = async (): Promise<ResolvedHit | null> =>
      grip.hovered === undefined ? this.state.rays.find(grip.ray) : grip.hovered
    void this.state.input.clicks.announce('onContextPick', event, find)
  }

  cancelPress(): void {
    this.press?.cancel()
    this.press = undefined
  }

  /** It has gone, or the app has lost the user's input. */
  stop(): void {
    this.cancelPress()
    this.grip = undefined
    this.leave()
  }

  /** The ray that the user last saw, since pulling a trigger turns the hand. A pinch or a tap has only just come. */
  private aimIn(frame: XRFrame): Ray | null {
    return this.ray ?? this.state.rays.rayOf(this.source, frame)
  }

  /** What is hovered, if a click would find the same. */
  private known(): ResolvedHit | null | undefined {
    return this.state.rays.registry.hoverable.size > 0 ? undefined : this.hovered
  }

  private async pressedOn(ray: Ray): Promise<ResolvedHit | null | undefined> {
    const known = this.known()
    if (known !== undefined) return known
    return this.state.rays.find(ray).catch((error) => void report(this.state.input.context.options, error))
  }

  private leave(): void {
    this.reader.drop()
    this.show(undefined)
  }

  private show(found: ResolvedHit | null | undefined): void {
    this.hovered = found
    this.state.input.hovers.show(this, found ?? null)
  }

  private eventOf(type: string, ray: Ray, init: PointerEventInit): XRPointerEvent {
    return xrPointerEvent(type, this.source, ray, { ...init, pointerId: this.pointerId })
  }
}
