import type { ViewPicker } from '../picking/ViewPicker.ts'
import type { PickingStore } from '../store/store.ts'
import { frameOf, fromClient } from '../view.ts'
import type { PointerOptions } from './options.ts'

export interface ClientPoint {
  clientX: number
  clientY: number
}

/** What the host framework lends the pointer rules. */
export interface PointerHost {
  /** Runs a change so that a selection that the app holds has come back by the time it returns. */
  flush(change: () => void): void
  /** Whether the pointer is holding a gizmo's handle. */
  holdsHandle(pointerId: number): boolean
}

/** What the gestures of one layer share. */
export interface PointerContext {
  readonly store: PickingStore
  readonly picker: ViewPicker
  readonly element: HTMLElement
  readonly host: PointerHost
  options: PointerOptions
}

/** Takes over a press: while it lasts, nothing else sees the pointer move. */
export interface Drag {
  /** Called once the pointer has strayed too far for a click, and for each move after that. */
  move(event: PointerEvent): void
  end(event: PointerEvent): void
  cancel(): void
}

export function isLocked({ element }: PointerContext): boolean {
  const locked = element.ownerDocument.pointerLockElement
  return locked !== null && (locked.contains(element) || element.contains(locked))
}

/** Where to pick for an event, in the view's CSS pixels: under the pointer, or at the centre under pointer lock. */
export function aimOf(context: PointerContext, { clientX, clientY }: ClientPoint): [number, number] {
  const { view } = context.picker
  if (!isLocked(context)) return fromClient(view, clientX, clientY)
  const { css } = frameOf(view)
  return [css.width / 2, css.height / 2]
}

const CONTROLS = 'a, button, input, select, textarea, label, summary, dialog, [role], [tabindex], [contenteditable]'

/** False for an event on the app's own DOM over the canvas, such as a label or a panel. */
export function isOnView(context: PointerContext, event: MouseEvent): boolean {
  if (isLocked(context)) return true
  const { element, picker } = context
  const canvas = picker.view.renderer.domElement
  const target = (event.composedPath()[0] ?? event.target) as Element
  const [x, y] = aimOf(context, event)
  const { css } = frameOf(picker.view)
  if (x < 0 || y < 0 || x >= css.width || y >= css.height) return target === canvas
  if (target === element || target.contains(canvas)) return true
  // With an event source, the canvas lets events pass and whatever lies there receives them.
  const control = target.closest(CONTROLS)
  const isControl = control !== null && control !== element && element.contains(control)
  return !isControl && !picker.view.rect?.() && getComputedStyle(canvas).pointerEvents === 'none'
}
