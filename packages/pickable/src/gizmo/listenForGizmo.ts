import { isOnView, targetOf } from '../core/input/isOnView.ts'
import { isLocked, pageOf } from '../core/input/PointerContext.ts'
import type { PointerContext } from '../core/input/PointerContext.ts'
import { isWithinSlop, liftsMainButton } from '../core/input/pointers.ts'
import type { GizmoController } from './GizmoController.ts'
import type { HandlesPointer } from './Handles.ts'
import { isReplayed, replayClick } from './replayClick.ts'

/** A press on a handle, until its pointer lifts, also after a cancel. */
interface Press {
  down: PointerEvent
  target: Element
  /** It has moved too far for a click. */
  strayed?: boolean
  /** It is no click for another reason: Escape, a menu, or a second button. */
  spent?: boolean
}

/**
 * Passes a view's pointer to a gizmo, until the result is called. A press on a handle is stopped at the window, with all
 * that follows from it, so that neither the picking layer nor fiber nor any camera controls hear of it. One that
 * turns out to be a click is sent on when it ends.
 */
export function listenForGizmo(context: PointerContext, gizmo: GizmoController): () => void {
  const { element, source } = context
  const page = pageOf(element)
  let press: Press | null = null
  let keepsClick = false
  let isOnHandle = false

  const pointerOf = (event: PointerEvent): HandlesPointer => {
    const [x, y] = source.fromClient(event)
    const { width, height } = source.size()
    return [(x / width) * 2 - 1, 1 - (y / height) * 2]
  }
  const isOver = (event: MouseEvent): boolean =>
    element.contains(targetOf(event)) && !isLocked(context) && isOnView(context, event)
  const letGo = (cancelled: boolean): void => {
    press = null
    gizmo.release(cancelled)
  }

  function onDown(event: PointerEvent): void {
    if (isReplayed(event)) return
    // A second finger, or a press whose release went missing.
    letGo(true)
    // Another gizmo may have taken it.
    const isFree = event.isPrimary && event.button === 0 && !event.cancelBubble
    keepsClick = isFree && isOver(event) && gizmo.grab(pointerOf(event))
    if (!keepsClick) return
    press = { down: event, target: targetOf(event) }
    event.stopPropagation()
    if (event.isTrusted) press.target.setPointerCapture(event.pointerId)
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
    if (event.pointerId !== press?.down.pointerId) return onHover(event)
    // A native menu swallows the release.
    if (event.buttons === 0 && event.isTrusted && event.pointerType !== 'touch') return letGo(true)
    event.stopPropagation()
    press.strayed ||= !isWithinSlop(press.down, event)
    if (source.isCollapsed?.()) gizmo.release(true)
    if (press.strayed) gizmo.drag(pointerOf(event))
    if (!liftsMainButton(press.down, event)) return
    press.spent = true
    gizmo.release(false)
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== press?.down.pointerId) return
    const { down, target, strayed, spent } = press
    // The layer is passing on the release of an earlier press.
    if (down.isTrusted && !event.isTrusted && event.type === 'pointerup') return
    const cancelled = event.type === 'pointercancel'
    event.stopPropagation()
    letGo(cancelled)
    if (cancelled || strayed || spent || !isWithinSlop(down, event)) return
    keepsClick = false
    replayClick(target, down, event)
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !press) return
    press.spent = true
    // The layer clears the selection only on an Escape that nobody has used.
    event.preventDefault()
    gizmo.release(true)
  }

  function onClick(event: MouseEvent): void {
    if (keepsClick && event.detail > 0 && isOver(event)) event.stopPropagation()
  }

  /** Scrolling, zooming and the menu of a long press. */
  function suppress(event: Event): void {
    if (!press) return
    press.spent ||= event.type === 'contextmenu'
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
