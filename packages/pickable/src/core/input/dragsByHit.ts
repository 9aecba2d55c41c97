import { awaitedDrag } from './awaitedDrag.ts'
import type { Drag, DragSource } from './Drag.ts'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import { report } from './options.ts'
import { queryFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'

/** A source of drags that depend on what is under the press. It waits for the GPU where it can. */
export function dragsByHit(
  dragOf: (context: PointerContext, press: PointerEvent, found: ResolvedHit) => Drag | null,
): DragSource {
  return (context, press, next) => {
    const { source } = context
    const query = queryFor(context, press)
    const decide = (found: ResolvedHit | null): Drag | undefined => (found && dragOf(context, press, found)) ?? next()
    if (source.findSync) return decide(source.findSync(...query))
    const failed = (error: unknown): null => (report(context.options, error), null)
    return awaitedDrag(
      context,
      source
        .find(...query)
        .catch(failed)
        .then(decide),
    )
  }
}
