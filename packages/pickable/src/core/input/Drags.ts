import type { View } from '../view.ts'
import { regionDragFrom } from './regionDrag.ts'
import type { Drag, PointerContext } from './PointerContext.ts'

export type DragSource = (context: PointerContext, press: PointerEvent) => Drag | null

/** What can take over a press in each view. Sources are added from outside, so that unused ones are not shipped. */
export class Drags {
  private readonly sources = new Set<{ view: View; source: DragSource }>()

  add(view: View, source: DragSource): () => void {
    const entry = { view, source }
    this.sources.add(entry)
    return () => void this.sources.delete(entry)
  }

  begin(context: PointerContext, press: PointerEvent): Drag | null {
    const region = regionDragFrom(context, press)
    // A held key says what is meant. Without one, what is under the pointer comes first.
    if (region && context.options.dragSelectKey) return region
    for (const { view, source } of this.sources) {
      const drag = view === context.picker.view && source(context, press)
      if (drag) return drag
    }
    return region
  }
}
