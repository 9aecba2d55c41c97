import { internalsOf } from '../store/store.ts'
import { Clicks } from './Clicks.ts'
import { GestureQueue } from './GestureQueue.ts'
import type { Hover } from './Hover.ts'
import { isOnView, targetOf } from './isOnView.ts'
import { OnDemand } from './OnDemand.ts'
import { callReporting } from './options.ts'
import type { PointerOptions } from './options.ts'
import { isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { Presses } from './Presses.ts'

const OWNS_ESCAPE = 'input, textarea, select, dialog, [contenteditable], [role=dialog], [role=menu]'

/** Listens to the DOM for one view, and passes the events that are the view's own to `Presses`, `Clicks` and `Hover`. */
export class PointerController {
  private readonly context: PointerContext
  private readonly parts: OnDemand
  private readonly clicks: Clicks
  private readonly presses: Presses
  private readonly stops: (() => void)[]
  private hover?: Hover
  /** The event that hover last had, or is to have when its code arrives. */
  private hoverEvent?: PointerEvent
  private appDrags = (): boolean => false
  private lastPointerType = 'mouse'
  /** False once the user has turned to another canvas, whose Escape is not ours. */
  private inUse = true

  constructor(context: PointerContext) {
    this.context = context
    const parts = (this.parts = new OnDemand(context))
    this.clicks = new Clicks(context, parts)
    const presses = (this.presses = new Presses(context, this.clicks, parts))
    const { element, source, store } = context
    const page = element.ownerDocument.defaultView!
    const on = <Type extends keyof WindowEventMap>(
      target: EventTarget,
      type: Type,
      listener: (event: WindowEventMap[Type]) => unknown,
      capture = false,
    ): (() => void) => {
      const guarded = (event: Event): void =>
        callReporting(context.options, () => listener.call(this, event as WindowEventMap[Type]))
      target.addEventListener(type, guarded, { capture, passive: false })
      return () => target.removeEventListener(type, guarded, { capture })
    }
    const refresh = (): void => this.refreshHover()
    this.stops = [
      on(element, 'pointerdown', this.onDown),
      on(element, 'pointermove', this.onHoverMove),
      // First, because React tells a row that the pointer has entered it during this event, and the row may set the hover.
      on(element, 'pointerout', (event) => this.isOn(event, event.relatedTarget as Element) || this.onLeave(), true),
      on(element, 'pointerleave', this.onLeave),
      // Otherwise the browser would scroll the page with a dragging finger.
      on(element, 'touchmove', (event) => presses.drag && event.cancelable && event.preventDefault()),
      on(element, 'dblclick', this.onDoubleClick),
      on(element, 'contextmenu', this.onContextMenu),
      // On the window and first, so that a press ends wherever it is released and a drag can keep moves to itself.
      on(page, 'pointerdown', this.onAnyDown, true),
      on(page, 'pointermove', this.onAnyMove, true),
      on(page, 'pointerup', this.onAnyUp, true),
      on(page, 'pointercancel', (event) => presses.end(event), true),
      // By now the app's own menu may be what lies under the finger.
      on(page, 'contextmenu', (event) => presses.wasHeard(event) && event.preventDefault(), true),
      on(
        page,
        'keydown',
        (event) => event.key === 'Escape' && presses.drag && presses.cancel() && event.preventDefault(),
        true,
      ),
      on(page, 'keydown', this.onEscape),
      on(page, 'keydown', ({ altKey }) => altKey && (context.options.cycle ?? 'alt') === 'alt' && parts.load('cycle')),
      on(page, 'blur', () => (presses.drag || this.lastPointerType !== 'mouse') && presses.abandon()),
      on(page, 'scroll', refresh, true),
      source.onRestored(refresh),
      internalsOf(store).registry.subscribe(refresh),
    ]
    this.update(context.options)
  }

  update(options: PointerOptions): void {
    const { context, parts } = this
    context.options = options
    if (options.dragSelect) void parts.load('dragSelect')
    if (options.cycle === 'repeat') void parts.load('cycle')
    if (!options.hover) return this.hoverAt()
    void parts.load('hover')?.then((create) => {
      if (this.hover) return
      this.hover = create?.(context)
      this.hoverAt(this.hoverEvent)
    })
  }

  /** Call when something may have moved under a still pointer, as for each frame that is drawn. */
  refreshHover(): void {
    // Ahead of the first press, which holds the camera until this code is there.
    void this.parts.loadDrags()
    if (!this.presses.held?.strayed) this.hover?.refresh()
  }

  destroy(): void {
    for (const stop of this.stops) stop()
    this.parts.closed = true
    this.presses.abandon()
    this.hoverAt()
  }

  /** With no event, the pointer has left. */
  private hoverAt(event?: PointerEvent): void {
    this.hoverEvent = this.context.options.hover ? event : undefined
    if (this.hoverEvent) this.hover?.moveTo(this.hoverEvent)
    else this.hover?.leave()
  }

  private claim(event: MouseEvent): boolean {
    const { claimed } = internalsOf(this.context.store).service(GestureQueue)
    if (claimed.has(event) || !isOnView(this.context, event)) return false
    claimed.add(event)
    return true
  }

  private isOn(event: MouseEvent, target: Element | null): boolean {
    return this.context.element.contains(target) && isOnView(this.context, event, target!)
  }

  private onAnyDown(event: PointerEvent): void {
    const { context } = this
    const target = targetOf(event)
    this.presses.forget(event)
    this.appDrags = context.host.watchAppDrag(event.pointerId)
    if (context.element.contains(target)) this.inUse = true
    else if (isLocked(context)) this.onDown(event)
    else if (target.tagName === 'CANVAS') this.inUse = false
  }

  private onDown(event: PointerEvent): void {
    // A second finger makes a pinch, which belongs to the camera.
    if (!event.isPrimary) return this.presses.giveUp()
    this.presses.abandon()
    if (!this.claim(event)) return
    this.lastPointerType = event.pointerType
    this.presses.down(event, this.appDrags)
  }

  private onHoverMove(event: PointerEvent): void {
    if (!this.context.options.hover || event.pointerType === 'touch' || this.presses.held?.strayed) return
    this.hoverAt(this.claim(event) ? event : undefined)
  }

  private onLeave(): void {
    if (!isLocked(this.context)) this.hoverAt()
  }

  private onAnyMove(event: PointerEvent): void {
    if (isLocked(this.context)) this.hoverAt(event)
    this.presses.move(event)
  }

  private onAnyUp(event: PointerEvent): void {
    const dragged = this.presses.held?.strayed
    this.presses.end(event)
    // Hover has not followed the pointer during the drag.
    if (!dragged || event.pointerType === 'touch') return
    if (this.isOn(event, targetOf(event))) this.hoverAt(event)
    else this.onLeave()
  }

  private onDoubleClick(event: MouseEvent): void {
    const { lastPointerType: pointerType } = this
    if (pointerType === 'touch' || !this.claim(event)) return
    void this.clicks.announce('onDoublePick', event, { clientX: event.clientX, clientY: event.clientY, pointerType })
  }

  private onContextMenu(event: MouseEvent): void {
    if (this.claim(event) && this.presses.contextMenu(event, this.hover?.known)) event.preventDefault()
  }

  private onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return
    if (this.context.options.clearOnEscape === false || !this.inUse) return
    const owner = (targetOf(event) as Partial<Element>).closest?.(OWNS_ESCAPE)
    if (!owner || owner.contains(this.context.element)) this.clicks.clear()
  }
}
