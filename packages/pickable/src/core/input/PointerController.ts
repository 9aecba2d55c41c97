import { internalsOf } from '../store/store.ts'

import { HoverEvents } from './HoverEvents.ts'
import { isEscapeTaken } from './isEscapeTaken.ts'
import { targetOf } from './isOnView.ts'
import { LayerInput } from './LayerInput.ts'
import { claim, listenerFor } from './listen.ts'
import type { PointerOptions } from './options.ts'
import { isLocked, pageOf } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { Presses } from './Presses.ts'
import { screenAim } from './screenAim.ts'

/** Listens to the DOM for one view, and passes the events that are the view's own to `Presses` and `Clicks`. */
export class PointerController {
  readonly context: PointerContext
  readonly input: LayerInput
  private readonly presses: Presses
  private readonly stops: (() => void)[]
  private readonly hovering: HoverEvents
  private appDrags?: () => boolean
  private lastPointerType = 'mouse'
  /** False once the user has turned to another canvas, whose Escape is not ours. */
  private inUse = true
  /** Nothing else had a use for the last Escape. */
  private isEscapeFree = false
  private stopClearing: () => void

  constructor(context: PointerContext) {
    this.context = context
    this.input = new LayerInput(context)
    const presses = new Presses(context, this.input.clicks)
    this.presses = presses
    const { element, store } = context
    const page = pageOf(element)
    const on = listenerFor(context, this)
    this.stops = [
      on(element, 'pointerdown', this.onDown),
      on(element, 'touchmove', this.onTouchMove),
      on(element, 'dblclick', this.onDoubleClick),
      on(element, 'contextmenu', this.onContextMenu),
      // On the window and first, so that a press ends wherever it is released and a drag can keep moves to itself.
      on(page, 'pointerdown', this.onAnyDown, true),
      on(page, 'pointermove', (event) => presses.move(event), true),
      on(page, 'pointerup', (event) => presses.end(event), true),
      on(page, 'pointercancel', (event) => presses.end(event), true),
      on(page, 'contextmenu', this.onAnyContextMenu, true),
      on(page, 'keydown', this.onKey, true),
      () => this.stopClearing(),
      on(page, 'blur', this.onBlur),
      internalsOf(store).registry.subscribe(() => this.refreshHover()),
    ]
    this.stopClearing = this.listenToClear()
    this.hovering = new HoverEvents(this.input, presses)
  }

  update(options: PointerOptions): void {
    this.context.options = options
    if (!options.hover) this.hovering.hover.leave()
  }

  /** Call when something may have moved under a still pointer, as for each frame that is drawn. */
  refreshHover(): void {
    this.hovering.refresh()
  }

  destroy(): void {
    for (const stop of [...this.stops, ...this.hovering.stops]) stop()
    this.input.hovers.clear()
    this.presses.abandon()
  }

  private onAnyDown(event: PointerEvent): void {
    const { context } = this
    const target = targetOf(event)
    this.presses.forget(event)
    this.appDrags = context.options.dragSelect ? context.host.watchAppDrag(event) : undefined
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
    const aim = screenAim(this.context, { clientX: event.clientX, clientY: event.clientY, pointerType })
    void this.input.clicks.announce('onDoublePick', event, aim.find)
  }

  private onContextMenu(event: MouseEvent): void {
    if (claim(this.context, event) && this.presses.contextMenu(event, this.hovering.hover.known)) event.preventDefault()
  }

  /** By now the app's own menu may be what lies under the finger. */
  private onAnyContextMenu(event: MouseEvent): void {
    if (this.presses.wasHeard(event)) event.preventDefault()
  }

  /** Otherwise the browser would scroll the page with a dragging finger. */
  private onTouchMove(event: TouchEvent): void {
    if (this.presses.drag && event.cancelable) event.preventDefault()
  }

  private onBlur(): void {
    if (this.presses.drag || this.lastPointerType !== 'mouse') this.presses.abandon()
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    if (this.presses.drag && this.presses.cancel()) event.preventDefault()
    this.isEscapeFree = !isEscapeTaken(event, this.context.element)
    if (event.eventPhase !== event.CAPTURING_PHASE) return
    // Now it comes last, after any listener of the app's that may use the key.
    this.stopClearing()
    this.stopClearing = this.listenToClear()
  }

  private listenToClear(): () => void {
    return listenerFor(this.context, this)(pageOf(this.context.element), 'keydown', this.clearOnEscape)
  }

  private clearOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.isEscapeFree) return
    if (this.context.options.clearOnEscape !== false && this.inUse) this.input.clicks.clear()
  }
}
