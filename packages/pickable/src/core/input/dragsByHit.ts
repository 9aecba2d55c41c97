import type { Aim } from './Aim.ts'
import { awaitedDrag } from './awaitedDrag.ts'
import type { Drag, DragSource } from './Drag.ts'
import type { ResolvedHit } from '../picking/ResolvedHit.ts'
import { report } from './options.ts'

import type { PointerContext } from './PointerContext.ts'

/** A source of drags that depend on what is under the press. It waits for the GPU where it can. */
export function dragsByHit(dragOf: (context: PointerContext, aim: Aim, found: ResolvedHit) => Drag | null): DragSource {
  return (context, aim, next) => {
    const decide = (found: ResolvedHit | null): Drag | undefined => (found && dragOf(context, aim, found)) ?? next()
    if (aim.findSync) return decide(aim.findSync())
    const failed = (error: unknown): null => (report(context.options, error), null)
    return awaitedDrag(context, aim.find().catch(failed).then(decide))
  }
}
