import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import type { PickableRecord } from '../store/registry.ts'
import { internalsOf } from '../store/store.ts'
import type { Drag } from './Drag.ts'
import { dispatch, isHandled } from './handlers.ts'
import { report } from './options.ts'
import { PickableDrag } from './PickableDrag.ts'
import { isLocked, queryFor } from './PointerContext.ts'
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
export async function pressPickable(
  context: PointerContext,
  press: PointerEvent,
  letGo: () => void,
): Promise<(() => Drag | undefined) | undefined> {
  const { host, source, store } = context
  // Asked again after the read: a gizmo may hear of the press after us, and may have let go by then.
  const onHandle = host.holdsHandle(press.pointerId)
  const drags = !onHandle && mayDrag(context, press)
  if (!drags) letGo()
  if (onHandle || !(drags || isHandled(context, 'onPickDown'))) return undefined
  const found = await source.find(...queryFor(context, press)).catch((error) => report(context.options, error))
  return () => {
    if (!found || host.holdsHandle(press.pointerId)) return undefined
    let record: PickableRecord | undefined
    // A handler that selects must not outdate this press's own click, which may be waiting already.
    internalsOf(store).selectionController.asGesture(() => {
      if (dispatch(context, 'onPickDown', found, press) && drags) record = draggedBy(found)
    })
    return record && new PickableDrag(context, { found, record, camera: source.cameraOf(found) })
  }
}
