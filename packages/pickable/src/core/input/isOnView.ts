import { askPackages } from '../compat/packages.ts'
import { aimOf, isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

const CONTROLS = 'input,textarea,select,dialog,[contenteditable],[role],[tabindex],a,button,label,summary'

/** The element that an event is on, also inside a shadow root. */
export function targetOf(event: Event): Element {
  return event.composedPath()[0] as Element
}

function isOnScrollBar({ offsetX, offsetY }: MouseEvent, target: Element): boolean {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = target
  // The root element's offsets move with the page.
  if (!target.parentElement) return false
  return (scrollHeight > clientHeight && offsetX > clientWidth) || (scrollWidth > clientWidth && offsetY > clientHeight)
}

function covers(element: Element, canvas: Element): boolean {
  const over = element.getBoundingClientRect()
  const under = canvas.getBoundingClientRect()
  return over.width + 1 >= under.width && over.height + 1 >= under.height
}

/** False for an event on a control, on a scroll bar, or on DOM that the app has put over a part of the canvas. */
export function isOnView(context: PointerContext, event: MouseEvent, target: Element = targetOf(event)): boolean {
  if (isLocked(context)) return true
  const { element, source, host } = context
  const { canvas } = source
  if (target === canvas) return true
  const [x, y] = aimOf(context, event)
  const { width, height } = source.size()
  if (x < 0 || y < 0 || x >= width || y >= height) return false
  if (target === event.target && isOnScrollBar(event, target)) return false
  if (target === element || target.contains(canvas)) return true
  const control = target.closest(CONTROLS)
  if (!source.fillsCanvas() || (control && !control.contains(element) && !control.contains(canvas))) return false
  return (
    host.hasEventSource ||
    getComputedStyle(canvas).pointerEvents === 'none' ||
    covers(target, canvas) ||
    [...canvas.parentNode!.children].some((over) => over.contains(target) && askPackages('passesPointer', over))
  )
}
