import { Hover } from '../../core/input/Hover.ts'
import type { PointerContext } from '../../core/input/PointerContext.ts'

export function createHover(context: PointerContext): Hover {
  return new Hover(context)
}
