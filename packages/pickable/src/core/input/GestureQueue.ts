import type { SelectionTarget } from '../store/entriesOf.ts'
import type { SelectMode } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import { report } from './options.ts'
import type { PointerContext } from './PointerContext.ts'

/** Does nothing if code has set the selection since the gesture. */
export type SelectForGesture = (target: SelectionTarget, mode: SelectMode) => void

/** Applies a gesture whose reads have finished, when its turn has come. */
export type Commit<Result = unknown> = (select: SelectForGesture) => Result

export function modeOf(event: MouseEvent): SelectMode {
  if (event.ctrlKey || event.metaKey) return 'toggle'
  return event.shiftKey ? 'add' : 'replace'
}

/** Applies gestures in the order they were made, in all views of a store, however their reads finish. */
export class GestureQueue {
  /** Events that a view has taken, so that a view round it leaves them alone. */
  readonly claimed: WeakSet<Event> = new WeakSet()
  private tail: Promise<unknown> = Promise.resolve()

  /** `begin` runs now, so that the gesture sees the scene as it is. Resolves to what its commit gave, unless either failed. */
  enqueue<Result>(
    context: PointerContext,
    begin: () => Commit<Result> | void | Promise<Commit<Result> | void>,
  ): Promise<Result | void> {
    const { selectionController } = internalsOf(context.store)
    const revision = selectionController.codeRevision
    const select: SelectForGesture = (target, mode) => {
      if (selectionController.codeRevision !== revision) return
      selectionController.asGesture(() => context.host.flush(() => selectionController.select(target, mode)))
    }
    const outcome = (async () => begin())()
    // A failure is reported in its turn, and must not count as unhandled until then.
    outcome.catch(() => {})
    const result = this.tail
      .then(async () => (await outcome)?.(select))
      .catch((error) => report(context.options, error))
      .catch(console.error)
    // Without the result, which may hold what was dragged.
    this.tail = result.then(() => {})
    return result
  }
}
