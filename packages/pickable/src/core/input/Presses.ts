import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import { internalsOf } from '../store/store.ts'
import { awaitedDrag } from './awaitedDrag.ts'
import type { Clicks } from './Clicks.ts'
import type { Drag } from './Drag.ts'
import { Drags } from './Drags.ts'
import { handlersOf, isHandled } from './handlers.ts'
import { queryFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { isDirect, isWithinSlop, liftsMainButton } from './pointers.ts'
import { pressPickable } from './pressPickable.ts'
import { regionFrom } from './Region.ts'
import { screenAim } from './screenAim.ts'

/** One pointer, from going down until the next one does. */
interface Press {
  down: PointerEvent
  drag?: Drag | null
  longPressTimer?: ReturnType<typeof setTimeout>
  /** It has moved too far for a click. */
  strayed?: boolean
  /** It can no longer be a click, a context pick or a drag of ours. */
  spent?: boolean
  /** It stands for the right button, as Ctrl with the left one does on macOS. */
  secondary?: boolean
  /** Its one context pick, which resolves to whether any handler hears it. */
  contextPick?: Promise<boolean>
  /** That has resolved to true. */
  heard?: boolean
  /** Whether a handler wants a context pick there, if that has been read ahead for `contextmenu`. */
  hasMenu?: boolean
  endedAt?: number
}

const LONG_PRESS_MS = 500
/** How long after a release its `contextmenu` may come. */
const FOLLOW_UP_MS = 400

/** Decides whether a press is a click, a context pick or a drag. */
export class Presses {
  private readonly context: PointerContext
  private readonly clicks: Clicks
  private last: Press | null = null

  constructor(context: PointerContext, clicks: Clicks) {
    this.context = context
    this.clicks = clicks
  }

  /** The press of a pointer that is still down. */
  get held(): Press | null {
    return this.last?.endedAt === undefined ? this.last : null
  }

  /** The drag that is keeping the pointer's moves to itself. */
  get drag(): Drag | null {
    const { held } = this
    if (held?.drag?.declines?.()) held.drag = null
    return held?.drag ?? null
  }

  /** A pointer has gone down anywhere on the page, so the next `contextmenu` is no longer about an old press. */
  forget({ pointerId }: PointerEvent): void {
    if (this.held?.down.pointerId === pointerId) this.abandon()
    this.last = this.held
  }

  down(down: PointerEvent, appDrags?: () => boolean): void {
    const { context } = this
    const { source, options } = context
    const isMain = down.button === 0
    const drag = isMain ? this.dragFrom(down, appDrags) : null
    const press: Press = { down, drag, secondary: down.button === 2 }
    this.last = press
    // iOS sends no `contextmenu`, and Windows sends it only on release.
    if (isMain && isDirect(down)) press.longPressTimer = setTimeout(() => this.contextPick(press, down), LONG_PRESS_MS)
    const mayOpenMenu = press.secondary || down.ctrlKey || isDirect(down)
    if (source.findSync || !mayOpenMenu || options.onContextPick || !isHandled(context, 'onContextPick')) return
    source.find(...queryFor(context, down)).then(
      (found) => (press.hasMenu = this.hasMenu(found)),
      // The gesture's own pick will fail too, and report it.
      () => {},
    )
  }

  move(event: PointerEvent): void {
    const press = this.held
    if (press?.down.pointerId !== event.pointerId) return
    // A native menu swallows the release of the button that opened it.
    if (event.buttons === 0 && event.isTrusted && event.pointerType !== 'touch') return this.abandon()
    if (press.drag && !press.strayed && this.holdsHandle(press)) this.giveUp()
    press.strayed ||= !isWithinSlop(press.down, event)
    this.cancelIfCollapsed()
    const { drag } = this
    if (liftsMainButton(press.down, event)) {
      this.finishDrag(press, event)
      // The camera controls have not heard of the release, so the moves stay hidden until the last button is up.
      press.spent = true
    }
    if (!drag) return
    // Camera controls of any make hold still when they see no moves, and nothing of theirs has to be changed.
    event.stopPropagation()
    if (press.strayed && !press.spent) drag.move(event)
  }

  /** `pointerup` or `pointercancel`. */
  end(event: PointerEvent): void {
    const press = this.held
    if (press?.down.pointerId !== event.pointerId) return
    if (event.type === 'pointercancel') return this.abandon(event.timeStamp)
    const { down } = press
    this.cancelIfCollapsed()
    this.finishDrag(press, event)
    this.close(press, event.timeStamp)
    if (press.spent || press.strayed) return
    press.spent = !isWithinSlop(down, event) || this.holdsHandle(press)
    // On a busy page the release can overtake the timer.
    const isLong = down.button === 0 && isDirect(down) && event.timeStamp - down.timeStamp >= LONG_PRESS_MS
    // The right button acts on release, so that panning with it opens no menu.
    if (press.secondary || isLong) this.contextPick(press, event)
    if (press.spent || press.secondary || down.button !== 0) return
    // A finger or a pen aims as it lands, and rolls as it lifts. A long press that nobody hears is a slow click.
    this.clicks.click(event, isDirect(down) ? down : event, () => press.secondary || press.contextPick)
    if (down.pointerType === 'touch' && !press.contextPick) this.clicks.tap(event)
  }

  /** Whether this `contextmenu` is about a press whose context pick a handler has already heard. */
  wasHeard(event: MouseEvent): boolean {
    return !!this.pressOf(event)?.heard
  }

  /** True when a handler replaces the browser's menu. `hovered` is what hover knows to be under the pointer. */
  contextMenu(event: MouseEvent, hovered: ResolvedHit | null | undefined): boolean {
    const { context } = this
    const { source, options } = context
    const press = this.pressOf(event)
    if (press) {
      const { down } = press
      press.secondary ||= down.ctrlKey
      // macOS may never send this press's release, but a marquee on Ctrl has to wait for it.
      const isCtrlClick = down.ctrlKey && !(press.drag && options.dragSelectKey === 'ctrl')
      if (isCtrlClick || (isDirect(down) && down.button === 0)) this.contextPick(press, event)
    }
    if (options.onContextPick) return true
    if (!isHandled(context, 'onContextPick')) return false
    // The browser needs its answer at once. While there is none, a menu might swallow a pick that somebody wants.
    if (!source.findSync) return press?.hasMenu ?? (hovered === undefined || this.hasMenu(hovered))
    const at = press && !press.strayed ? press.down : (event as PointerEvent)
    return this.hasMenu(source.findSync(...queryFor(context, at)))
  }

  /** Undoes the press's drag, which goes on hiding moves so that the camera does not jump. True if there was one. */
  cancel(): boolean {
    const { held, drag } = this
    if (!held || held.spent) return false
    held.spent = true
    drag?.cancel()
    return !!drag
  }

  /** Leaves the rest of the press to the app and the camera. */
  giveUp(): void {
    this.cancel()
    if (this.last) this.last.drag = null
  }

  /** Ends a press that will have no release. */
  abandon(endedAt: number = -Infinity): void {
    const { held } = this
    if (!held) return
    const { drag } = held
    this.close(held, endedAt)
    if (!held.spent) drag?.cancel()
  }

  private finishDrag({ drag, strayed, spent }: Press, release: PointerEvent): void {
    if (strayed && !spent) void this.clicks.queue.enqueue(this.context, () => drag?.end(release))
  }

  /** The press is kept for its `contextmenu`, but nothing of the scene is. */
  private close(press: Press, endedAt: number): void {
    clearTimeout(press.longPressTimer)
    press.endedAt = endedAt
    press.drag = null
  }

  /** On a canvas that the app has hidden, the pointer has no position. */
  private cancelIfCollapsed(): void {
    if (this.drag && this.context.source.isCollapsed?.()) this.cancel()
  }

  /** A Pickable's own drag comes before any other. */
  private dragFrom(down: PointerEvent, appDrags?: () => boolean): Drag | undefined {
    const { context } = this
    const aim = screenAim(context, down)
    const { registry, service } = internalsOf(context.store)
    const other = (): Drag | undefined => service(Drags).begin(context, aim, regionFrom(context, down, appDrags))
    if (!registry.hasPressHandlers) return other()
    const own = pressPickable(context, down, aim)
    return awaitedDrag(
      context,
      own.then((drag) => drag ?? other()),
    )
  }

  private hasMenu(found: ResolvedHit | null): boolean {
    return handlersOf(this.context, 'onContextPick', found).length > 0
  }

  private pressOf({ timeStamp }: MouseEvent): Press | null {
    return timeStamp - (this.last?.endedAt ?? timeStamp) < FOLLOW_UP_MS ? this.last : null
  }

  private holdsHandle({ down }: Press): boolean {
    return this.context.host.holdsHandle(down.pointerId)
  }

  private contextPick(press: Press, event: MouseEvent): void {
    if (press.contextPick || press.strayed || press.spent || this.holdsHandle(press)) return
    press.contextPick = this.clicks
      .announce('onContextPick', event, screenAim(this.context, press.down).find)
      .then((heard) => {
        if (heard && press === this.held) this.cancel()
        return (press.heard = heard)
      })
  }
}
