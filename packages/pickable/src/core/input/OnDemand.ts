import { internalsOf } from '../store/store.ts'
import type { Drag } from './Drag.ts'
import type { FindNext } from './HitSource.ts'
import type { Hover } from './Hover.ts'
import { loadFailure, report } from './options.ts'
import type { PointerContext } from './PointerContext.ts'
import type { RegionMaker } from './Region.ts'

/** The code behind an option, by that option's name. */
export interface Parts {
  hover: (context: PointerContext) => Hover
  dragSelect: RegionMaker
  cycle: FindNext
  onDrag: (context: PointerContext, press: PointerEvent) => Promise<Drag | null>
}

type Loads = { [Option in keyof Parts]?: Promise<Parts[Option] | undefined> | null }

/** Loads each part of a view's input once, when it is first asked for. */
export class OnDemand {
  /** Set when the layer has gone. */
  closed: boolean = false
  private readonly context: PointerContext
  private readonly loads: Loads = {}

  constructor(context: PointerContext) {
    this.context = context
  }

  /** Only if some Pickable listens for presses or drags. */
  loadDrags(): Loads['onDrag'] {
    return internalsOf(this.context.store).registry.hasDrags && this.load('onDrag')
  }

  /** `null` once the load has failed. The promise gives nothing if it fails, or ends after the layer has gone. */
  load<Option extends keyof Parts>(option: Option): Loads[Option] {
    const { context, loads } = this
    if (option in loads) return loads[option]
    return (loads[option] = context.host.loadParts().then(
      (parts) => (this.closed ? undefined : parts[option]),
      (cause) => {
        loads[option] = null
        if (!this.closed) report(context.options, loadFailure(option, cause))
      },
    ) as Loads[Option])
  }
}
