import { Hover } from './Hover.ts'
import { isOnView, targetOf } from './isOnView.ts'
import type { LayerInput } from './LayerInput.ts'
import { claim, listenerFor } from './listen.ts'
import { isLocked, pageOf } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import type { Presses } from './Presses.ts'

/** Passes a view's DOM events to `Hover`, which rests during a drag. */
export class HoverEvents {
  readonly hover: Hover
  /** Call each to stop listening. */
  readonly stops: (() => void)[]
  private readonly context: PointerContext
  private readonly presses: Presses
  private dragged?: boolean

  constructor(input: LayerInput, presses: Presses) {
    const { context } = input
    this.context = context
    this.hover = new Hover(input)
    this.presses = presses
    const { element, source } = context
    const page = pageOf(element)
    const on = listenerFor(context, this)
    this.stops = [
      on(element, 'pointermove', this.onMove),
      // First, because React tells a row that the pointer has entered it during this event, and the row may set the hover.
      on(element, 'pointerout', this.onOut, true),
      on(element, 'pointerleave', this.onLeave),
      on(page, 'pointermove', this.onAnyMove, true),
      on(page, 'pointerup', this.onAnyUp, true),
      on(page, 'scroll', this.refresh, true),
      source.onRestored(() => this.refresh()),
      () => this.hover.leave(),
    ]
  }

  refresh(): void {
    if (this.context.isImmersed) this.hover.leave()
    else if (!this.presses.held?.strayed) this.hover.refresh()
  }

  private hoverAt(event: PointerEvent): void {
    if (this.context.options.hover) this.hover.moveTo(event)
  }

  private isOn(event: MouseEvent, target: Element | null): boolean {
    return this.context.element.contains(target) && isOnView(this.context, event, target!)
  }

  private onMove(event: PointerEvent): void {
    if (!this.context.options.hover || event.pointerType === 'touch' || this.presses.held?.strayed) return
    if (claim(this.context, event)) this.hoverAt(event)
    else this.hover.leave()
  }

  private onOut(event: PointerEvent): void {
    if (this.context.options.hover && !this.isOn(event, event.relatedTarget as Element)) this.onLeave()
  }

  private onLeave(): void {
    if (!isLocked(this.context)) this.hover.leave()
  }

  private onAnyMove(event: PointerEvent): void {
    this.dragged = this.presses.held?.strayed
    if (isLocked(this.context)) this.hoverAt(event)
  }

  private onAnyUp(event: PointerEvent): void {
    // Hover has not followed the pointer during the drag.
    if (!this.dragged || event.pointerType === 'touch') return
    this.dragged = false
    if (this.isOn(event, targetOf(event))) this.hoverAt(event)
    else this.onLeave()
  }
}
