import { internalsOf } from '../store/store.ts'
import { Clicks } from './Clicks.ts'
import type { HoverEvents } from './HoverEvents.ts'
import { targetOf } from './isOnView.ts'
import { claim, listenerFor } from './listen.ts'
import { OnDemand } from './OnDemand.ts'
import type { PointerOptions } from './options.ts'
import { isLocked, pageOf } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { Presses } from './Presses.ts'

const OWNS_ESCAPE = 'input,textarea,select,dialog,[contenteditable],[role=dialog],[role=menu]'

/** Listens to the DOM for one view, and passes the events that are the view's own to `Presses` and `Clicks`. */
export class PointerController {
  private readonly context: PointerContext
  private readonly parts: OnDemand
  private readonly clicks: Clicks
  private readonly presses: Presses
  private readonly stops: (() => void)[]
  private hovering?: HoverEvents
  /** Where hover is to start when its code arrives. */
  private lastMove?: PointerEvent | false
  private stopExactEvents?: () => void
  private appDrags?: () => boolean
  private lastPointerType = 'mouse'
  /** False once the user has turned to another canvas, whose Escape is not ours. */
  private inUse = true

  constructor(context: PointerContext) {
    this.context = context
    const parts = (this.parts = new OnDemand(context))
    this.clicks = new Clicks(context, parts)
    const presses = (this.presses = new Presses(context, this.clicks, parts))
    const { element, store } = context
    const page = pageOf(element)
    const on = listenerFor(context, this)
    this.stops = [
      on(element, 'pointerdown', this.onDown),
      on(element, 'pointermove', (event) => (this.lastMove = context.options.hover && event)),
      on(element, 'pointerleave', () => (this.lastMove = false)),
      // Otherwise the browser would scroll the page with a dragging finger.
      on(element, 'touchmove', (event) => presses.drag && event.cancelable && event.preventDefault()),
      on(element, 'dblclick', this.onDoubleClick),
      on(element, 'contextmenu', this.onContextMenu),
      // On the window and first, so that a press ends wherever it is released and a drag can keep moves to itself.
      on(page, 'pointerdown', this.onAnyDown, true),
      on(page, 'pointermove', (event) => presses.move(event), true),
      on(page, 'pointerup', (event) => presses.end(event), true),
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
      internalsOf(store).registry.subscribe(() => this.refreshHover()),
    ]
  }

  update(options: PointerOptions): void {
    const { context, parts } = this
    context.options = options
    if (options.dragSelect) void parts.load('dragSelect')
    if (options.cycle === 'repeat') void parts.load('cycle')
    if (options.exactEvents) {
      const since = performance.now()
      void parts.load('exactEvents')?.then((start) => {
        if (context.options.exactEvents && !parts.closed) this.stopExactEvents ??= start?.(context, since)
      })
    } else this.stopExactEvents = void this.stopExactEvents?.()
    if (!options.hover) return this.hovering?.hover.leave()
    void parts.load('hover')?.then((create) => {
      if (!this.hovering && create)
        this.stops.push(...(this.hovering = create(context, this.presses, this.lastMove)).stops)
    })
  }

  /** Call when something may have moved under a still pointer, as for each frame that is drawn. */
  refreshHover(): void {
    // Ahead of the first press, which holds the camera until this code is there.
    void this.parts.loadDrags()
    this.hovering?.refresh()
  }

  destroy(): void {
    for (const stop of this.stops) stop()
    this.stopExactEvents?.()
    this.parts.closed = true
    this.presses.abandon()
  }

  private onAnyDown(event: PointerEvent): void {
    const { context } = this
    const target = targetOf(event)
    this.presses.forget(event)
    this.appDrags = this.parts.loaded.watchAppDrag?.(context, event)
    if (context.element.contains(target)) this.inUse = true
    else if (isLocked(context)) this.onDown(event)
    else if (target.tagName === 'CANVAS') this.inUse = false
  }

  private onDown(event: PointerEvent): void {
    // A second finger makes a pinch, which belongs to the camera.
    if (!event.isPrimary) return this.presses.giveUp()
    this.presses.abandon()
    if (!claim(this.context, event)) return
    this.lastPointerType = event.pointerType
    this.presses.down(event, this.appDrags)
  }

  private onDoubleClick(event: MouseEvent): void {
    const { lastPointerType: pointerType } = this
    if (pointerType === 'touch' || !claim(this.context, event)) return
    void this.clicks.announce('onDoublePick', event, { clientX: event.clientX, clientY: event.clientY, pointerType })
  }

  private onContextMenu(event: MouseEvent): void {
    if (claim(this.context, event) && this.presses.contextMenu(event, this.hovering?.hover.known))
      event.preventDefault()
  }

  private onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return
    if (this.context.options.clearOnEscape === false || !this.inUse) return
    const owner = (targetOf(event) as Partial<Element>).closest?.(OWNS_ESCAPE)
    if (!owner || owner.contains(this.context.element)) this.clicks.clear()
  }
}
