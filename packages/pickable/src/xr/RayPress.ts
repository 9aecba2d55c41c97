import type { Aim } from '../core/input/Aim.ts'
import type { Drag } from '../core/input/Drag.ts'
import { Drags } from '../core/input/Drags.ts'
import type { Commit } from '../core/input/GestureQueue.ts'
import type { LayerInput } from '../core/input/LayerInput.ts'
import { callReporting, report } from '../core/input/options.ts'
import { pressPickable } from '../core/input/pressPickable.ts'
import type { RayHandles } from '../core/input/RayHandles.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import { internalsOf } from '../core/store/store.ts'
import { rayAim } from './rayAim.ts'
import type { SessionRays } from './SessionRays.ts'
import type { XRPointerEvent } from './XRPointerEvent.ts'

const LONG_PRESS_MS = 500
const DOUBLE_PRESS_MS = 400

/** What the pointers of one session share. */
export interface SessionState {
  readonly input: LayerInput
  readonly rays: SessionRays
  readonly handles: ReadonlySet<RayHandles>
  /** The presses that are held. */
  readonly presses: Set<RayPress>
  /** The press of the last click. A pinch or a tap is a new input source each time, so this is no pointer's own. */
  lastClick?: XRPointerEvent
}

/** A trigger, pinch or tap, from going down until it is let go. It becomes a click, a context pick or a drag. */
export class RayPress {
  readonly down: XRPointerEvent
  /** Those that it has taken hold of. */
  readonly handles: RayHandles | undefined
  /** Another press has taken this one for its modifier key. */
  isModifier: boolean = false
  private readonly state: SessionState
  /** `undefined` if the read has failed. */
  private readonly found: Promise<ResolvedHit | null | undefined>

  /** Resolves once it is known what drags the press. */
  private readonly offered: Promise<void>
  private drag: Drag | undefined
  private latest: XRPointerEvent
  private hasStrayed = false
  /** It can no longer be a click or a drag. */
  private isSpent = false

  constructor(state: SessionState, down: XRPointerEvent, found: RayPress['found'], handles?: RayHandles) {
    this.state = state
    this.down = this.latest = down
    this.found = found
    this.handles = handles
    this.offered = handles
      ? Promise.resolve()
      : this.takeDrag(rayAim(state.rays, down.ray, found)).catch((error) => report(state.input.context.options, error))
    state.presses.add(this)
  }

  get isDragging(): boolean {
    return this.hasStrayed && !!(this.drag ?? this.handles)
  }

  move(event: XRPointerEvent): void {
    if (event.ray.equals(this.latest.ray)) return
    this.latest = event
    this.hasStrayed ||= !this.state.rays.isWithinSlop(this.down.ray, event.ray)
    this.follow()
  }

  end(up: XRPointerEvent): void {
    const { input, presses } = this.state
    this.move(up)
    presses.delete(this)
    this.handles?.release(false)
    void input.clicks.queue.enqueue(input.context, async () => {
      const [found] = await Promise.all([this.found, this.offered])
      if (this.isDragging) return this.drag?.end(up)
      // A swipe on a screen is no tap. A hand in the air may stray as far as it likes.
      const isSwipe = this.hasStrayed && up.inputSource.targetRayMode === 'screen'
      return found === undefined || this.isSpent || isSwipe ? undefined : this.click(up, found)
    })
  }

  cancel(): void {
    this.isSpent = true
    this.state.presses.delete(this)
    this.handles?.release(true)
    this.drag?.cancel()
  }

  /** As for the mouse, a Pickable's own drag comes before any other. */
  private async takeDrag(aim: Aim): Promise<void> {
    const { input, presses } = this.state
    const { context } = input
    const { registry, service } = internalsOf(context.store)
    const own = registry.hasPressHandlers ? await pressPickable(context, this.down, aim) : undefined
    const offer = own ?? service(Drags).begin(context, aim, undefined)
    const drag = await (offer?.answer ?? offer)
    if (!drag) return
    this.isSpent ||= [...presses].some((other) => other.drag && other.drag.subject === drag.subject)
    if (this.isSpent) return
    this.drag = drag
    this.follow()
  }

  private follow(): void {
    if (!this.hasStrayed) return
    callReporting(this.state.input.context.options, () => {
      this.handles?.drag(this.latest.ray)
      this.drag?.move(this.latest)
    })
  }

  private async click(up: XRPointerEvent, found: ResolvedHit | null): Promise<Commit | undefined> {
    const { state, down } = this
    const { clicks } = state.input
    if (this.isLong(up) && (await clicks.announce('onContextPick', up, () => found))) return undefined
    const last = state.lastClick
    const isSecond =
      last?.inputSource.handedness === down.inputSource.handedness &&
      down.timeStamp - last.timeStamp < DOUBLE_PRESS_MS &&
      state.rays.isWithinSlop(last.ray, down.ray, 2)
    state.lastClick = isSecond ? undefined : down
    if (isSecond) void clicks.announce('onDoublePick', up, () => found)
    if (this.handles) Object.assign(up, { throughHandle: true })
    return (select) => clicks.pick(found, up, select)
  }

  /** A long press stands for the grip button, where there is none. */
  private isLong({ inputSource, timeStamp, ctrlKey }: XRPointerEvent): boolean {
    const hasGrip = inputSource.targetRayMode === 'tracked-pointer' && !inputSource.hand
    if (hasGrip || ctrlKey || this.isModifier || this.hasStrayed) return false
    return timeStamp - this.down.timeStamp >= LONG_PRESS_MS
  }
}
