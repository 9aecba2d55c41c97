import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { PickEvent } from '../store/hit.ts'
import { internalsOf } from '../store/store.ts'
import { callReporting } from './options.ts'
import type { PointerContext } from './PointerContext.ts'

type HandlerName = 'onPickDown' | 'onPick' | 'onDoublePick' | 'onContextPick'
type Handler = (event: PickEvent) => void
type Handlers = Partial<Record<HandlerName, Handler>>

/** Whether the layer or any Pickable has this handler. If not, the gesture needs no pick. */
export function isHandled({ options, store }: PointerContext, name: Exclude<HandlerName, 'onPick'>): boolean {
  if ((options as Handlers)[name]) return true
  for (const record of internalsOf(store).registry.listening) if (record.options[name]) return true
  return false
}

/** The handlers that would hear of this hit, innermost first and the layer's last. */
export function handlersOf(
  { options, store }: PointerContext,
  name: HandlerName,
  found: ResolvedHit | null,
): Handler[] {
  const { registry } = internalsOf(store)
  const live = (found?.path ?? []).filter((record) => registry.ownsId(record) && !record.options.disabled)
  return [...live.reverse().map((record) => record.options[name]), (options as Handlers)[name]].filter(
    (handler) => !!handler,
  )
}

/** Bubbles an event through the handlers. True when the selection should follow. */
export function dispatch(
  context: PointerContext,
  name: HandlerName,
  found: ResolvedHit | null,
  nativeEvent: MouseEvent,
): boolean {
  // The id of a Pickable that has gone may name another one by now.
  if (found && !internalsOf(context.store).registry.ownsId(found.owner)) return false
  let stopped = false
  let prevented = false
  const event = {
    hit: found?.hit ?? null,
    nativeEvent,
    stopPropagation: () => {
      stopped = true
    },
    preventDefault: () => {
      prevented = true
    },
  }
  for (const handler of handlersOf(context, name, found)) {
    if (!stopped) callReporting(context.options, () => handler(event as PickEvent))
  }
  return !prevented
}
