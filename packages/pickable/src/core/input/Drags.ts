import type { Aim } from './Aim.ts'
import type { Drag, DragSource } from './Drag.ts'
import type { PointerContext } from './PointerContext.ts'

/** What can take over a press in each view. Features add their own sources. */
export class Drags {
  private readonly entries = new Set<{ view: object; source: DragSource }>()

  add(view: object, source: DragSource): () => void {
    const entry = { view, source }
    this.entries.add(entry)
    return () => {
      this.entries.delete(entry)
    }
  }

  /** `region` is the marquee or lasso that the press would draw. */
  begin(context: PointerContext, aim: Aim, region: Drag | undefined): Drag | undefined {
    if (region && context.options.dragSelectKey) return region
    const entries = [...this.entries].filter(({ view }) => view === context.view)
    const from = (at: number): Drag | undefined =>
      entries[at] ? entries[at].source(context, aim, () => from(at + 1)) : region
    return from(0)
  }
}
