import { internalsOf } from '../store/store.ts'
import { CLICK_SLOP, Clicks } from './Clicks.ts'
import { GestureQueue } from './GestureQueue.ts'
import { Drags } from './Drags.ts'
import { Hover } from './Hover.ts'
import { report } from './options.ts'
import type { PointerOptions } from './options.ts'
import { isLocked, isOnView } from './PointerContext.ts'
import type { Drag, PointerContext } from './PointerContext.ts'

interface Press {
  down: PointerEvent
  strayed: boolean
  /** It can no longer be a click or a drag of ours. */
  spent: boolean
  drag: Drag | null
}

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 }

const distanceBetween = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)

/** Turns the DOM events of one view into gestures. */
export class PointerController {
  private readonly context: PointerContext
  private readonly clicks: Clicks
  private readonly hover: Hover
  private readonly listening = new AbortController()
  private press: Press | null = null
  private lastTap: PointerEvent | null = null
  private lastPointerType = 'mouse'
  /** False once the user has turned to another canvas, whose Escape is not ours. */
  private inUse = true

  constructor(context: PointerContext) {
    this.context = context
    this.clicks = new Clicks(context)
    this.hover = new Hover(context)
    const { element } = context
    const page = element.ownerDocument.defaultView!
    const on = <Type extends keyof WindowEventMap>(
      target: EventTarget,
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
      capture = false,
    ): void => {
      const guarded = (event: Event): void => {
        try {
          listener.call(this, event as WindowEventMap[Type])
        } catch (error) {
          report(context.options, error)
        }
      }
      target.addEventListener(type, guarded, { capture, passive: false, signal: this.listening.signal })
    }
    on(element, 'pointerdown', this.onDown)
    on(element, 'pointermove', this.onHoverMove)
    on(element, 'pointerleave', () => isLocked(context) || this.hover.leave())
    // Otherwise the browser would scroll the page with a dragging finger.
    on(element, 'touchmove', (event) => this.press?.drag && event.cancelable && event.preventDefault())
    on(element, 'dblclick', this.onDoubleClick)
    on(element, 'contextmenu', this.onContextMenu)
    // On the window and first, so that a press ends wherever it is released and a drag can keep moves to itself.
    on(page, 'pointerdown', this.onAnyDown, true)
    on(page, 'pointermove', this.onMove, true)
    on(page, 'pointerup', this.onUp, true)
    on(page, 'pointercancel', (event) => event.pointerId === this.press?.down.pointerId && this.abandon(), true)
    on(page, 'keydown', this.onEscapeDuringPress, true)
    on(page, 'keydown', this.onEscape)
    on(page, 'blur', () => this.press?.drag && this.abandon())
    this.update(context.options)
  }

  update(options: PointerOptions): void {
    this.context.options = options
    if (!options.hover) this.hover.leave()
  }

  /** Call for each frame that is drawn: something may have moved under a still pointer. */
  frameDrawn(): void {
    if (!this.press?.strayed) this.hover.refresh()
  }

  destroy(): void {
    this.listening.abort()
    this.abandon()
    this.hover.leave()
  }

  private claim(event: MouseEvent): boolean {
    const { claimed } = internalsOf(this.context.store).service(GestureQueue)
    if (claimed.has(event) || !isOnView(this.context, event)) return false
    claimed.add(event)
    return true
  }

  private onAnyDown(event: PointerEvent): void {
    const target = event.composedPath()[0] as Element
    if (this.context.element.contains(target)) this.inUse = true
    else if (isLocked(this.context)) this.onDown(event)
    else if (target.tagName === 'CANVAS') this.inUse = false
  }

  private onDown(event: PointerEvent): void {
    // A second finger makes a pinch, which belongs to the camera.
    if (!event.isPrimary) return this.spend()
    this.abandon()
    if (!this.claim(event)) return
    this.lastPointerType = event.pointerType
    const drag = event.button === 0 ? internalsOf(this.context.store).service(Drags).begin(this.context, event) : null
    this.press = { down: event, strayed: false, spent: false, drag }
  }

  private onHoverMove(event: PointerEvent): void {
    if (!this.context.options.hover || event.pointerType === 'touch' || this.press?.strayed) return
    if (this.claim(event)) this.hover.moveTo(event)
    else this.hover.leave()
  }

  private onMove(event: PointerEvent): void {
    const { press, context } = this
    if (isLocked(context) && context.options.hover) this.hover.moveTo(event)
    if (press?.down.pointerId !== event.pointerId) return
    // A native menu swallows the release of the button that opened it.
    if (event.buttons === 0 && event.isTrusted) return this.abandon()
    if (press.drag && !press.strayed && context.host.holdsHandle(event.pointerId)) this.spend()
    press.strayed ||= distanceBetween(event, press.down) > CLICK_SLOP
    if (!press.drag) return
    // Camera controls of any make hold still when they see no moves, and nothing of theirs has to be changed.
    event.stopPropagation()
    if (press.strayed && !press.spent) press.drag.move(event)
  }

  private onUp(event: PointerEvent): void {
    const { press } = this
    if (press?.down.pointerId !== event.pointerId) return
    this.press = null
    if (press.spent) return
    if (press.strayed || distanceBetween(event, press.down) > CLICK_SLOP) {
      if (press.strayed) press.drag?.end(event)
      return
    }
    if (this.context.host.holdsHandle(event.pointerId)) return
    if (press.down.button === 2) this.clicks.announce('onContextPick', event, event.pointerType)
    if (press.down.button !== 0) return
    this.clicks.click(event)
    if (event.pointerType === 'touch') this.onTap(event)
  }

  /** Browsers do not agree on sending `dblclick` for fingers. */
  private onTap(tap: PointerEvent): void {
    const last = this.lastTap
    const isSecond =
      last && tap.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds && distanceBetween(tap, last) < DOUBLE_TAP.pixels
    this.lastTap = isSecond ? null : tap
    if (isSecond) this.clicks.announce('onDoublePick', tap, 'touch')
  }

  private onDoubleClick(event: MouseEvent): void {
    if (this.lastPointerType === 'touch' || !this.claim(event)) return
    this.clicks.announce('onDoublePick', event, this.lastPointerType)
  }

  private onContextMenu(event: MouseEvent): void {
    if (!this.claim(event) || !this.clicks.replacesMenu(event, this.lastPointerType)) return
    event.preventDefault()
    // A right button is handled on release, so that panning opens no menu. This is a long press.
    const { press } = this
    if (press?.down.button !== 0 || press.down.pointerType === 'mouse' || press.strayed) return
    this.spend()
    this.clicks.announce('onContextPick', event, press.down.pointerType)
  }

  private onEscapeDuringPress(event: KeyboardEvent): void {
    const { press } = this
    if (event.key !== 'Escape' || !press?.drag || press.spent) return
    event.preventDefault()
    // The drag stays, so that the camera does not jump when the pointer moves on.
    press.spent = true
    press.drag.cancel()
  }

  private onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return
    if (this.context.options.clearOnEscape === false || !this.inUse) return
    const target = event.composedPath()[0] as Partial<Element>
    const owner = target.closest?.('input, textarea, select, dialog, [contenteditable], [role=dialog], [role=menu]')
    if (!owner || owner.contains(this.context.element)) this.clicks.clear()
  }

  private spend(): void {
    const { press } = this
    if (!press) return
    if (!press.spent) press.drag?.cancel()
    press.spent = true
    press.drag = null
  }

  private abandon(): void {
    this.spend()
    this.press = null
  }
}
