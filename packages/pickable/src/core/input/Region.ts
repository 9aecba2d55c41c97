import { sameSelection } from '../store/selection.ts'
import type { PickSelection, SelectMode } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import type { Drag } from './Drag.ts'
import { modeOf } from './GestureQueue.ts'
import type { Commit } from './GestureQueue.ts'
import type { ClientPoint } from './HitSource.ts'
import { callReporting } from './options.ts'
import type { PointerOptions } from './options.ts'
import { isLocked } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { RubberBand } from './RubberBand.ts'

/** The marquee or lasso that this press would draw, if the options ask for one. */
export function regionFrom(context: PointerContext, press: PointerEvent, appDrags?: () => boolean): Drag | undefined {
  const { dragSelect, dragSelectKey, multiple } = context.options
  if (!dragSelect || multiple === false || !context.source.findInside || isLocked(context)) return undefined
  return !dragSelectKey || press[`${dragSelectKey}Key`] ? new Region(context, press, appDrags) : undefined
}

/** A marquee or a lasso that is being drawn. */
class Region implements Drag {
  private readonly context: PointerContext
  private readonly press: PointerEvent
  /** The layer's, at the press. */
  private readonly options: PointerOptions
  private readonly appDrags?: () => boolean
  /** Missing until the pointer has moved. */
  private band?: RubberBand
  private polygon: ClientPoint[]
  /** What the app was last told that the band holds. */
  private told: PickSelection = []
  /** What the app was last told that a release would select. */
  private foretold: PickSelection | null = null
  private lastMove: PointerEvent
  private previewing = false
  private hasMoved = false
  private isRemoved = false

  constructor(context: PointerContext, press: PointerEvent, appDrags?: () => boolean) {
    this.context = context
    this.press = press
    this.options = context.options
    this.appDrags = appDrags
    this.polygon = [press]
    this.lastMove = press
  }

  /** A held key says what is meant. Without one, what is under the pointer comes first. */
  declines(): boolean {
    return !this.options.dragSelectKey && !this.band && this.appDrags?.() === true
  }

  move(event: PointerEvent): void {
    const { press } = this
    const { clientX, clientY } = event
    if (this.options.dragSelect === 'lasso') this.polygon.push({ clientX, clientY })
    else this.polygon = [press, { clientX, clientY: press.clientY }, event, { clientX: press.clientX, clientY }]
    this.band ??= new RubberBand(this.context.element)
    this.band.show(this.polygon)
    this.hasMoved = true
    this.lastMove = event
    const { onDragSelectChange, onDragSelectPreview } = this.context.options
    if ((onDragSelectChange || onDragSelectPreview) && !this.previewing) void this.preview()
  }

  /** Reads what is inside. The result selects it. */
  async end(release: PointerEvent): Promise<Commit> {
    this.remove()
    // The preview lasts until the result is known, or the old selection would show in between.
    const inside = await this.read().finally(() => this.foretell(null))
    return (select) => select(inside(), this.modeAt(release))
  }

  cancel(): void {
    this.remove()
    this.foretell(null)
  }

  /** People press a modifier before or during the drag, and may let it go just before the button. */
  private modeAt(event: PointerEvent): SelectMode {
    return modeOf(event) === 'replace' ? modeOf(this.press) : modeOf(event)
  }

  private remove(): void {
    this.isRemoved = true
    this.band?.remove()
    this.tell([])
  }

  /** The result leaves out what has unmounted by the time that it is called. */
  private async read(): Promise<() => PickSelection> {
    const { source, store } = this.context
    const { dragSelectHidden: includeHidden, dragSelectMatch: match } = this.options
    const points = this.polygon.map((point) => source.fromClient(point))
    const found = await source.findInside!(points, { includeHidden, match })
    return () => found.toSelection((record) => internalsOf(store).registry.ownsId(record))
  }

  /** At most one read a frame, and one in flight. */
  private async preview(): Promise<void> {
    this.previewing = true
    try {
      while (this.hasMoved) {
        await new Promise((resolve) => requestAnimationFrame(resolve))
        if (this.isRemoved) return
        this.hasMoved = false
        const inside = await this.read()
        if (this.isRemoved) return
        const found = inside()
        this.tell(found)
        if (this.context.options.onDragSelectPreview && !this.isRemoved)
          this.foretell(internalsOf(this.context.store).selectionController.preview(found, this.modeAt(this.lastMove)))
      }
      this.previewing = false
    } catch {
      // The release reads again, and reports the failure once.
    }
  }

  private foretell(next: PickSelection | null): void {
    const { options } = this.context
    if (next && this.foretold ? sameSelection(next, this.foretold) : next === this.foretold) return
    this.foretold = next
    callReporting(options, () => options.onDragSelectPreview?.(next))
  }

  private tell(inside: PickSelection): void {
    const { options } = this.context
    if (sameSelection(inside, this.told)) return
    this.told = inside
    callReporting(options, () => options.onDragSelectChange?.(inside))
  }
}
