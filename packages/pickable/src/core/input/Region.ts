import type { SelectMode } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import { modeOf } from './GestureQueue.ts'
import type { SelectForGesture } from './GestureQueue.ts'
import type { ClientPoint, RegionHits, ViewPoint } from './HitSource.ts'
import type { PointerOptions } from './options.ts'
import type { PointerContext } from './PointerContext.ts'
import { RubberBand } from './RubberBand.ts'

type FindInside = (polygon: ViewPoint[], includeHidden: boolean | undefined) => Promise<RegionHits>

/** `options` are the layer's at the press. */
export type RegionMaker = (context: PointerContext, press: PointerEvent, options: PointerOptions) => Region

/** A marquee or a lasso that is being drawn. */
export class Region {
  private readonly context: PointerContext
  private readonly press: PointerEvent
  private readonly options: PointerOptions
  private readonly findInside: FindInside
  private readonly band: RubberBand
  private polygon: ClientPoint[]

  constructor(context: PointerContext, press: PointerEvent, options: PointerOptions, findInside: FindInside) {
    this.context = context
    this.press = press
    this.options = options
    this.findInside = findInside
    this.band = new RubberBand(context.element)
    this.polygon = [press]
  }

  extend(event: PointerEvent): void {
    const { press } = this
    const { clientX, clientY } = event
    if (this.options.dragSelect === 'lasso') this.polygon.push({ clientX, clientY })
    else this.polygon = [press, { clientX, clientY: press.clientY }, event, { clientX: press.clientX, clientY }]
    this.band.show(this.polygon)
  }

  /** Reads what is inside. The result selects it. */
  async finish(release: PointerEvent): Promise<(select: SelectForGesture) => void> {
    const { source, store } = this.context
    this.remove()
    // People press a modifier before or during the drag, and may let it go just before the button.
    const mode: SelectMode = modeOf(release) === 'replace' ? modeOf(this.press) : modeOf(release)
    const points = this.polygon.map((point) => source.fromClient(point))
    const found = await this.findInside(points, this.options.dragSelectHidden)
    return (select) =>
      select(
        found.toSelection((record) => internalsOf(store).registry.ownsId(record)),
        mode,
      )
  }

  remove(): void {
    this.band.remove()
  }
}
