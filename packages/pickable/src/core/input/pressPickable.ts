import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { PickableRecord } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'
import type { Aim } from './Aim.ts'
import type { Drag } from './Drag.ts'
import { GestureQueue } from './GestureQueue.ts'
import { dispatch, isHandled } from './handlers.ts'
import { report } from './options.ts'
import { PickableDrag } from './PickableDrag.ts'
import { isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

function isDraggable({ options }: PickableRecord): boolean {
  return !options.disabled && !!(options.onDragStart ?? options.onDrag ?? options.onDragEnd)
}

function mayDrag(context: PointerContext, press: PointerEvent): boolean {
  const { dragSelect, dragSelectKey, multiple } = context.options
  const meansMarquee = dragSelect && multiple !== false && dragSelectKey && press[`${dragSelectKey}Key`]
  // Under pointer lock only the camera can move the aim, and a drag would hold it still.
  if (meansMarquee || isLocked(context)) return false
  for (const record of internalsOf(context.store).registry.listening) if (isDraggable(record)) return true
  return false
}

/** The innermost Pickable that listens for drags, unless the hit is on something locked. */
function draggedBy({ path }: ResolvedHit): PickableRecord | undefined {
  return path.some(({ options }) => options.locked) ? undefined : path.findLast(isDraggable)
}

/**
 * Reads what is under a press. The result tells the handlers, and gives the drag of a Pickable if there is to be one.
 * `letGo` is called at once when there cannot be, so that the camera need not wait for the read.
 */
async function readPress(
  context: PointerContext,
  press: PointerEvent,
  aim: Aim,
  letGo: () => void,
): Promise<(() => Drag | undefined) | undefined> {
  const { host, store } = context
  // Asked again after the read: a gizmo may hear of the press after us, and may have let go by then.
  const onHandle = host.holdsHandle(press.pointerId)
  const drags = !onHandle && mayDrag(context, press)
  if (!drags) letGo()
  if (onHandle || !(drags || isHandled(context, 'onPickDown'))) return undefined
  const found = await aim.find().catch((error) => report(context.options, error))
  return () => {
    if (!found || host.holdsHandle(press.pointerId)) return undefined
    let record: PickableRecord | undefined
    // A handler that selects must not outdate this press's own click, which may be waiting already.
    internalsOf(store).selectionController.asGesture(() => {
      if (dispatch(context, 'onPickDown', found, press) && drags) record = draggedBy(found)
    })
    return record && new PickableDrag(context, { found, record, grip: aim.grip(found) })
  }
}

/** Tells the handlers of a press by any pointer. Resolves to the drag of a Pickable, if there is to be one. */
export function pressPickable(context: PointerContext, press: PointerEvent, aim: Aim): Promise<Drag | void> {
  const queue = internalsOf(context.store).service(GestureQueue)
  // In the queue, so that the handlers see the selection that earlier clicks have made.
  return new Promise((answer) => queue.enqueue(context, () => readPress(context, press, aim, answer)).then(answer))
}
