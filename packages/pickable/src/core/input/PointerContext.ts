import type { PickingStore } from '../store/store.ts'
import type { ClientPoint, FindOptions, HitSource, ViewPoint } from './HitSource.ts'
import type { PointerOptions } from './options.ts'
import type { PointerPosition } from './pointers.ts'

/** What the input rules need from the framework round them. */
export interface PointerHost {
  /** Runs a change so that a selection that the app holds has come back by the time it returns. */
  flush(change: () => void): void
  /** Whether the pointer is holding a gizmo's handle. */
  holdsHandle(pointerId: number): boolean
  /** The app chose the element that events arrive on, so the DOM inside it is meant to pass them to the scene. */
  readonly hasEventSource: boolean
  /** Call before the app hears of a press. The result tells, later, whether the app has begun a drag with it. */
  watchAppDrag(press: PointerEvent): () => boolean
}

/** What the gestures of one view share. */
export interface PointerContext {
  readonly store: PickingStore
  /** Only tells one view from another. */
  readonly view: object
  readonly source: HitSource
  /** The element on which the view's events arrive. */
  readonly element: HTMLElement
  readonly host: PointerHost
  options: PointerOptions
  /** A WebXR session's pointers have taken over. The canvas shows nothing, and a tap on a phone would count twice. */
  isImmersed?: boolean
}

export function isLocked({ element }: PointerContext): boolean {
  // Undefined on iOS, which has no pointer lock.
  const locked = element.ownerDocument.pointerLockElement
  return !!locked && (locked.contains(element) || element.contains(locked))
}

/** Where to pick for an event: under the pointer, or at the centre under pointer lock. */
export function aimOf(context: PointerContext, point: ClientPoint): ViewPoint {
  if (!isLocked(context)) return context.source.fromClient(point)
  const { width, height } = context.source.size()
  return [width / 2, height / 2]
}

export function radiusFor({ options }: PointerContext, { pointerType }: PointerPosition): number {
  return options.radius ?? (pointerType === 'touch' ? 12 : options.snap ? 8 : 3)
}

/** The arguments of a hit source's query for this pointer. */
export function queryFor(context: PointerContext, pointer: PointerPosition): [...ViewPoint, FindOptions] {
  const { surface, snap } = context.options
  return [...aimOf(context, pointer), { radius: radiusFor(context, pointer), surface, snap }]
}

/** The window of an element. Outside a DOM, the canvas of fiber's test renderer has to stand in for it. */
export function pageOf(element: HTMLElement): EventTarget {
  return element.ownerDocument?.defaultView ?? element
}
