import { internalsOf } from '../store/store.ts'
import type { FindNext } from './HitSource.ts'
import type { HoverEvents } from './HoverEvents.ts'
import { report } from './options.ts'
import type { PointerContext } from './PointerContext.ts'
import type { Presses } from './Presses.ts'
import type { PressReader } from './pressPickable.ts'
import type { RegionMaker } from './Region.ts'

/** The code behind an option, by that option's name. */
export interface Parts {
  hover: (context: PointerContext, presses: Presses, lastMove?: PointerEvent | false) => HoverEvents
  dragSelect: RegionMaker
  /** Comes with `dragSelect`. Call before the app hears of a press. The result tells, later, whether the app is dragging with it. */
  watchAppDrag: (context: PointerContext, press: PointerEvent) => () => boolean
  cycle: FindNext
  onDrag: PressReader
  /** `since` is when it was asked for. Returns the function that stops it. */
  exactEvents: (context: PointerContext, since: number) => () => void
}

type Loads = { [Option in keyof Parts]?: Promise<Parts[Option] | undefined> | null }

/** Loads each part of a view's input once, when it is first asked for. */
export class OnDemand {
  /** Set when the layer has gone. */
  closed: boolean = false
  /** What has arrived, for those who cannot wait even for a promise that has resolved. */
  readonly loaded: Partial<Parts> = {}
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
    return (loads[option] = context.host.loadParts(option).then(
      (parts) => (this.closed ? undefined : Object.assign(this.loaded, parts)[option]),
      (cause) => {
        loads[option] = null
        if (!this.closed)
          report(context.options, new Error(`The code for \`${option}\` could not be loaded.`, { cause }))
      },
    ) as Loads[Option])
  }
}
