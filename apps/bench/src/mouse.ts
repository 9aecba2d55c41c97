import { HEIGHT, WIDTH } from './gpu.ts'

export function mouseEvent(type: string, clientX: number, clientY: number, altKey?: boolean): PointerEvent {
  const mouse = { pointerId: 1, pointerType: 'mouse', isPrimary: true }
  return new PointerEvent(type, { bubbles: true, clientX, clientY, altKey, ...mouse })
}

/** At the page's corner, where events can find it. */
export function placed(canvas: HTMLCanvasElement): HTMLCanvasElement {
  Object.assign(canvas.style, { position: 'fixed', left: 0, top: 0, width: `${WIDTH}px`, height: `${HEIGHT}px` })
  return canvas
}

/** A peer's canvas has a page of its own, so that no method pays for the listeners of another. */
export function canvasApart(listeners: Record<string, (event: PointerEvent) => unknown>): HTMLElement {
  const page = document.body.appendChild(document.createElement('iframe')).contentDocument!
  const canvas = page.body.appendChild(placed(page.createElement('canvas')))
  for (const [type, listener] of Object.entries(listeners)) canvas.addEventListener(type, listener as EventListener)
  return canvas
}
