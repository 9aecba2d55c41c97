import { aimOf, isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

const CONTROLS = 'a, button, input, select, textarea, label, summary, dialog, [role], [tabindex], [contenteditable]'

/** The element that an event is on, also inside a shadow root. */
export function targetOf(event: Event): Element {
  return event.composedPath()[0] as Element
}

/** False for an event on the app's own DOM over the canvas, such as a label or a button, and on a scroll bar. */
export function isOnView(context: PointerContext, event: MouseEvent, target: Element = targetOf(event)): boolean {
  if (isLocked(context)) return true
  const { element, source, host } = context
  const { canvas } = source
  const [x, y] = aimOf(context, event)
  const { width, height } = source.size()
  if (x < 0 || y < 0 || x >= width || y >= height) return target === canvas
  if (target === element && target === event.target) {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = element
    const isBar =
      (scrollHeight > clientHeight && event.offsetX > clientWidth) ||
      (scrollWidth > clientWidth && event.offsetY > clientHeight)
    return !isBar
  }
  if (target === element || target.contains(canvas)) return true
  const control = target.closest(CONTROLS)
  if (control && !control.contains(element) && !control.contains(canvas)) return false
  return source.fillsCanvas() && (host.hasEventSource || getComputedStyle(canvas).pointerEvents === 'none')
}
