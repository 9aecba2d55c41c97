import { internalsOf } from '../store/store.ts'
import { GestureQueue } from './GestureQueue.ts'
import { isOnView } from './isOnView.ts'
import { callReporting } from './options.ts'
import type { PointerContext } from './PointerContext.ts'

/** Returns the function that stops listening. */
export type Listen = <Type extends keyof WindowEventMap>(
  target: EventTarget,
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  capture?: boolean,
) => () => void

/** Adds listeners that are called on `owner`, and whose failures go to the layer's `onError`. */
export function listenerFor(context: PointerContext, owner: object): Listen {
  return (target, type, listener, capture) => {
    const guarded = (event: Event): void => callReporting(context.options, () => listener.call(owner, event as never))
    const options = { capture, passive: false }
    target.addEventListener(type, guarded, options)
    return () => target.removeEventListener(type, guarded, options)
  }
}

/** Takes an event for this view, unless it is not on the view or a view inside it has taken it. */
export function claim(context: PointerContext, event: MouseEvent): boolean {
  const { claimed } = internalsOf(context.store).service(GestureQueue)
  if (context.isImmersed || claimed.has(event) || !isOnView(context, event)) return false
  claimed.add(event)
  return true
}
