import type { LayerInput } from '../core/input/LayerInput.ts'
import { callReporting } from '../core/input/options.ts'
import type { RayHandles } from '../core/input/RayHandles.ts'
import { RayPointer } from './RayPointer.ts'
import type { SessionState } from './RayPress.ts'
import type { SessionRays } from './SessionRays.ts'

/** Well clear of the ids that browsers give to the mouse and to fingers. */
const FIRST_POINTER_ID = 2 ** 20

/** Makes a pointer of each input source of a session, and passes it the session's events. */
export class SessionPointers {
  private readonly session: XRSession
  private readonly state: SessionState
  private readonly pointers = new Map<XRInputSource, RayPointer>()
  private readonly stops: (() => void)[] = []
  private nextId = FIRST_POINTER_ID

  constructor(session: XRSession, input: LayerInput, rays: SessionRays, handles: ReadonlySet<RayHandles>) {
    this.session = session
    this.state = { input, rays, handles, presses: new Set() }
    this.onButton('select', {
      start: (pointer, frame) => pointer.down(frame, this.takeModifiers(pointer)),
      end: (pointer, frame) => pointer.up(frame),
      cancel: (pointer) => pointer.cancelPress(),
    })
    this.onButton('squeeze', {
      start: (pointer, frame) => pointer.gripDown(frame),
      end: (pointer) => pointer.gripUp(),
      cancel: (pointer) => (pointer.grip = undefined),
    })
    // While a system menu is open, the app may get no frames.
    this.on('visibilitychange', () => session.visibilityState === 'visible' || this.keepOnly([]))
  }

  /** Call in each frame, before it is drawn. */
  update(frame: XRFrame): void {
    const { session } = this
    const sources = session.visibilityState === 'visible' ? [...session.inputSources] : []
    this.keepOnly(sources)
    const pointers = sources.map((source) => this.pointerOf(source))
    for (const pointer of pointers) pointer.track(frame)
    const onHandles = this.lightHandles(pointers)
    for (const pointer of pointers) pointer.hover(onHandles.includes(pointer) || !!pointer.press?.handles)
  }

  dispose(): void {
    for (const stop of this.stops) stop()
    this.keepOnly([])
    this.lightHandles([])
  }

  private pointerOf(source: XRInputSource): RayPointer {
    if (!this.pointers.has(source)) this.pointers.set(source, new RayPointer(this.state, source, this.nextId++))
    return this.pointers.get(source)!
  }

  private keepOnly(sources: readonly XRInputSource[]): void {
    for (const [source, pointer] of this.pointers) {
      if (sources.includes(source)) continue
      this.pointers.delete(source)
      pointer.stop()
    }
  }

  /** Returns the pointers that are on a handle. */
  private lightHandles(pointers: readonly RayPointer[]): RayPointer[] {
    return [...this.state.handles].flatMap((handles) => {
      if (handles.isHeld) return []
      const lighting = pointers.find(({ ray, press }) => !press && handles.hover(ray))
      if (!lighting) handles.hover(null)
      return lighting ?? []
    })
  }

  /** Whether a grip button is held, or another hand's press that drags nothing. Each then serves as a modifier key. */
  private takeModifiers(pressed: RayPointer): boolean {
    const held = [...this.pointers.values()].flatMap((pointer) => {
      const { grip, press } = pointer
      return [grip ?? [], pointer !== pressed && press && !press.isDragging ? press : []].flat()
    })
    for (const one of held) one.isModifier = true
    return held.length > 0
  }

  /** An action that ends without the event of its own name was cancelled. Emulators send that one first of all. */
  private onButton(
    name: 'select' | 'squeeze',
    steps: Record<'start' | 'end' | 'cancel', (pointer: RayPointer, frame: XRFrame) => unknown>,
  ): void {
    const completed = new WeakSet<XRInputSource>()
    this.on(`${name}start`, ({ inputSource, frame }) => steps.start(this.pointerOf(inputSource), frame))
    this.on(name, ({ inputSource }) => completed.add(inputSource))
    this.on(`${name}end`, ({ inputSource, frame }) =>
      steps[completed.delete(inputSource) ? 'end' : 'cancel'](this.pointerOf(inputSource), frame),
    )
  }

  private on<Type extends keyof XRSessionEventMap>(
    type: Type,
    listener: (event: XRSessionEventMap[Type]) => unknown,
  ): void {
    const guarded = (event: XRSessionEventMap[Type]): void =>
      callReporting(this.state.input.context.options, () => listener(event))
    this.session.addEventListener(type, guarded)
    this.stops.push(() => this.session.removeEventListener(type, guarded))
  }
}
