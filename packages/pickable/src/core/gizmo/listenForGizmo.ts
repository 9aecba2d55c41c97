import { isOnView, targetOf } from '../input/isOnView.ts'
import { isLocked, pageOf } from '../input/PointerContext.ts'
import type { PointerContext } from '../input/PointerContext.ts'
import type { GizmoController } from './GizmoController.ts'
import type { HandlesPointer } from './Handles.ts'

/**
 * Passes a view's pointer to a gizmo, until the result is called. A press on a handle is stopped at the window, with all
 * that follows from it, so that neither the picking layer nor fiber nor any camera controls hear of it.
 */
export function listenForGizmo(context: PointerContext, gizmo: GizmoController): () => void {
  const { element, source } = context
  const page = pageOf(element)
  /** The pointer that pressed a handle, until it lifts, also after a cancel. */
  let holder: number | null = null
  let lastPressWasOurs = false
  let isOnHandle = false

  const pointerOf = (event: PointerEvent): HandlesPointer => {
    const [x, y] = source.fromClient(event)
    const { width, height } = source.size()
    return [(x / width) * 2 - 1, 1 - (y / height) * 2]
  }
  const isOver = (event: MouseEvent): boolean =>
    element.contains(targetOf(event)) && !isLocked(context) && isOnView(context, event)
  const letGo = (cancelled: boolean): void => {
    holder = null
    gizmo.release(cancelled)
  }

  function onDown(event: PointerEvent): void {
    // A second finger, or a press whose release went missing.
    letGo(true)
    // Another gizmo may have taken it.
    const isFree = event.isPrimary && event.button === 0 && !event.cancelBubble
    lastPressWasOurs = isFree && isOver(event) && gizmo.grab(pointerOf(event))
    if (!lastPressWasOurs) return
    holder = event.pointerId
    event.stopPropagation()
    if (event.isTrusted) targetOf(event).setPointerCapture(holder)
    noteHandle(event, true)
  }

  /** Hover sees no moves over a handle, and would go on picking at the last spot for each frame. */
  function noteHandle(event: PointerEvent, isOn: boolean): void {
    if (isOn && !isOnHandle) element.dispatchEvent(new PointerEvent('pointerleave', { pointerId: event.pointerId }))
    isOnHandle = isOn
  }

  function onHover(event: PointerEvent): void {
    noteHandle(event, gizmo.hover(!event.buttons && isOver(event) ? pointerOf(event) : null))
    if (isOnHandle) event.stopPropagation()
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== holder) return onHover(event)
    // A native menu swallows the release.
    if (event.buttons === 0 && event.isTrusted && event.pointerType !== 'touch') return letGo(true)
    event.stopPropagation()
    gizmo.drag(pointerOf(event))
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== holder) return
    event.stopPropagation()
    letGo(event.type === 'pointercancel')
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || holder === null) return
    // The layer clears the selection only on an Escape that nobody has used.
    event.preventDefault()
    gizmo.release(true)
  }

  function onClick(event: MouseEvent): void {
    if (lastPressWasOurs && event.detail > 0 && isOver(event)) event.stopPropagation()
  }

  /** Scrolling, zooming and the menu of a long press. */
  function suppress(event: Event): void {
    if (holder === null) return
    event.stopPropagation()
    if (event.cancelable) event.preventDefault()
  }

  const stops: (() => void)[] = []
  function on<Type extends keyof WindowEventMap>(
    target: EventTarget,
    types: Type[],
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    for (const type of types) {
      target.addEventListener(type, listener as EventListener, { capture: true, passive: false })
      stops.push(() => target.removeEventListener(type, listener as EventListener, { capture: true }))
    }
  }
  on(page, ['pointerdown'], onDown)
  on(page, ['pointermove'], onMove)
  on(page, ['pointerup', 'pointercancel'], onEnd)
  on(page, ['keydown'], onKey)
  on(page, ['click', 'dblclick'], onClick)
  // Captured, this is also heard for a field that loses the focus to the press itself.
  on(page, ['blur'], ({ eventPhase, AT_TARGET }) => eventPhase === AT_TARGET && letGo(true))
  on(element, ['pointerleave'], ({ isTrusted }) => isTrusted && gizmo.hover(null))
  on(element, ['touchmove', 'wheel', 'contextmenu'], suppress)
  return () => {
    for (const stop of stops) stop()
    letGo(true)
  }
}
