import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { SelectionEntry } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import { GestureQueue, modeOf } from './GestureQueue.ts'
import type { SelectForGesture } from './GestureQueue.ts'
import { dispatch, handlersOf, isHandled } from './handlers.ts'
import { queryFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { distanceBetween, isWithinSlop } from './pointers.ts'
import type { PointerPosition } from './pointers.ts'
import { screenAim } from './screenAim.ts'

const DOUBLE_TAP_MS = 400
const DOUBLE_TAP_PIXELS = 24

/** Gives what a gesture is on. It is called at once, and only if the answer is needed. */
type Find = () => ResolvedHit | null | Promise<ResolvedHit | null>

function entryOf(found: ResolvedHit | null): SelectionEntry | null {
  if (!found?.selects) return null
  const { record, indexed } = found.selects
  const { index } = found.hit
  const { id } = record
  return indexed && index !== undefined ? { id, indices: [index], activeIndex: index } : { id }
}

/** What clicks, double clicks and context picks do to the handlers and the selection. */
export class Clicks {
  readonly queue: GestureQueue
  private readonly context: PointerContext
  private last: PointerPosition | null = null
  private lastTap: PointerEvent | null = null

  constructor(context: PointerContext) {
    this.context = context
    this.queue = internalsOf(context.store).service(GestureQueue)
  }

  /** A click by any pointer on what it has found. Its modifier keys are the event's. Resolves once it is applied. */
  clickOn(event: MouseEvent, find: Find): Promise<void> {
    return this.queue.enqueue(this.context, async () => {
      const found = await find()
      return (select) => this.pick(found, event, select)
    })
  }

  /** A click at a position. `isContextPick` is asked once the hit is known: the press may still turn out to be one. */
  click(event: PointerEvent, at: PointerPosition, isContextPick: () => unknown): void {
    const { context, last } = this
    const { cycle = 'alt' } = context.options
    const again = last !== null && isWithinSlop(at, last)
    const steps = cycle === 'alt' ? event.altKey : cycle === 'repeat' && again && modeOf(event) === 'replace'
    this.last = at
    this.queue.enqueue(context, async () => {
      const query = queryFor(context, at)
      const nearest = steps ? null : await context.source.find(...query)
      if (await isContextPick()) return undefined
      return async (select) => {
        // A step goes on from the selection as the gestures before it have left it.
        const found = steps
          ? await context.source.findNext(...query, context.store.getState().selection.at(-1))
          : nearest
        this.pick(found, event, select)
      }
    })
  }

  /** Tells handlers of a hit, and leaves the selection alone. Resolves to whether there are any to hear it. */
  async announce(name: 'onDoublePick' | 'onContextPick', event: MouseEvent, find: Find): Promise<boolean> {
    const { context } = this
    if (!isHandled(context, name)) return false
    const answer = Promise.resolve(find())
    this.queue.enqueue(context, () => answer.then((found) => () => dispatch(context, name, found, event)))
    // The queue reports a failure, and a click would only fail again.
    return answer.then(
      (found) => handlersOf(context, name, found).length > 0,
      () => true,
    )
  }

  /** Browsers do not agree on sending `dblclick` for fingers. */
  tap(tap: PointerEvent): void {
    const last = this.lastTap
    const isSecond =
      last && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS && distanceBetween(tap, last) < DOUBLE_TAP_PIXELS
    this.lastTap = isSecond ? null : tap
    if (isSecond) void this.announce('onDoublePick', tap, screenAim(this.context, tap).find)
  }

  clear(): void {
    this.queue.enqueue(this.context, () => (select) => select([], 'replace'))
  }

  /** What a click does when its turn in the queue has come. */
  pick(found: ResolvedHit | null, event: MouseEvent, select: SelectForGesture): void {
    if (!dispatch(this.context, 'onPick', found, event)) return
    const { options, store } = this.context
    const entry = entryOf(found)
    const mode = modeOf(event)
    // A click that a gizmo passes on must not take away the handles that it was made on.
    if (!entry) {
      if (mode === 'replace' && !('throughHandle' in event)) select([], mode)
      return
    }
    if (options.multiple !== false) return select(entry, mode)
    const deselects =
      mode === 'toggle' && internalsOf(store).selectionController.isSelected(entry.id, entry.activeIndex)
    select(deselects ? [] : entry, 'replace')
  }
}
