import { PickingError } from '../errors.ts'
import type { IdPass } from '../gl/IdPass.ts'
import { contextLost, Readback } from '../gl/Readback.ts'
import { keepingRendererState, outsideFrameStatistics } from '../gl/rendererState.ts'
import { ViewPasses } from '../gl/ViewPasses.ts'
import type { PassLease } from '../gl/ViewPasses.ts'
import type { WindowTarget } from '../gl/WindowTarget.ts'
import { isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { Hit } from '../store/hit.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { PickSelection } from '../store/selection.ts'
import { internalsOf } from '../store/store.ts'
import type { PickingStore } from '../store/store.ts'
import { frameOf } from '../view.ts'
import type { View, ViewFrame } from '../view.ts'
import { CompileAhead } from './CompileAhead.ts'
import { findingIn } from './findings.ts'
import type { Finding } from './findings.ts'
import type { Spot } from './shapes.ts'
import type { LassoPoints, Picker, PickOptions, RegionOptions } from './Picker.ts'
import { Proxies } from './Proxies.ts'
import { areaInside, cornersOf, spotAt } from './shapes.ts'
import type { Lens } from './surface.ts'
import { Survey } from './Survey.ts'
import type { Omission, SurveyTools } from './Survey.ts'
import { Tally } from './tally.ts'

interface FindOptions extends PickOptions {
  /** Decides what can be found, in place of the Pickables. */
  ownerOf?: SurveyTools['ownerOf']
}

/** A target above this many pixels was made for a region, and is freed at once. */
const KEPT_PIXELS = 256 * 256

function asPickingError(error: unknown): PickingError {
  if (error instanceof PickingError) return error
  return new PickingError('render-failed', `The ID pass could not be drawn: ${String(error)}`, { cause: error })
}

/** The queries of one view. */
export class ViewPicker implements Picker {
  readonly view: View
  readonly pass: IdPass
  readonly compileAhead: CompileAhead
  private readonly lease: PassLease
  private readonly tools: SurveyTools
  private readonly target: WindowTarget
  private readonly readback: Readback
  private disposed = false

  constructor(store: PickingStore, view: View) {
    const { registry, service } = internalsOf(store)
    this.view = view
    this.lease = service(ViewPasses).lease(view, () => this.free(contextLost()))
    this.pass = this.lease.pass
    this.tools = {
      registry,
      pass: this.pass,
      proxies: new Proxies(),
      ownerOf: (object) => ownerOfDrawn(registry, object),
    }
    this.target = this.pass.createTarget()
    this.compileAhead = new CompileAhead(view, this.pass)
    this.readback = new Readback(view.renderer)
  }

  async pick(x: number, y: number, options?: PickOptions): Promise<Hit | null> {
    return (await this.find(x, y, options))?.hit ?? null
  }

  pickSync(x: number, y: number, options?: PickOptions): Hit | null {
    return this.findSync(x, y, options)?.hit ?? null
  }

  async pickAll(x: number, y: number, options?: PickOptions): Promise<Hit[]> {
    return this.findAll(x, y, options).map(({ hit }) => hit)
  }

  async pickRect(rect: Rect, options?: RegionOptions): Promise<PickSelection> {
    return this.pickLasso(cornersOf(rect), options)
  }

  async pickLasso(points: LassoPoints, options?: RegionOptions): Promise<PickSelection> {
    return (await this.tallyInside(points, options)).toSelection()
  }

  async find(x: number, y: number, options?: PickOptions): Promise<Finding | null> {
    const probe = this.probe(x, y, options)
    if (!probe) return null
    const { result, lenses } = this.draw(probe.survey, () => this.readback.later(this.target))
    return findingIn(await result, probe.survey, probe.spot, lenses)
  }

  findSync(x: number, y: number, options?: FindOptions): Finding | null {
    const probe = this.probe(x, y, options)
    if (!probe) return null
    const { result, lenses } = this.drawAndWait(probe.survey)
    return findingIn(result, probe.survey, probe.spot, lenses)
  }

  /** Peels hit after hit. Each pass depends on the one before, so only waiting lets all see the same scene. */
  findAll(x: number, y: number, options?: PickOptions): Finding[] {
    const probe = this.probe(x, y, options)
    if (!probe) return []
    const findings: Finding[] = []
    const tally = new Tally()
    const omits: Omission = (slot) => slot !== null && tally.omission(slot.path.at(-1)!, slot.hasIndex)
    for (;;) {
      const { result, lenses } = this.drawAndWait(probe.survey, omits)
      const finding = findingIn(result, probe.survey, probe.spot, lenses)
      if (!finding || !tally.add(finding.owner, finding.hit.index)) break
      findings.push(finding)
    }
    // On one pixel the peeling order is the order on the screen, overlays first. Across several it means nothing.
    if (probe.spot.radius === 0) return findings
    return findings.toSorted((a, b) => b.slot.layer - a.slot.layer || a.hit.distance - b.hit.distance)
  }

  async tallyInside(points: LassoPoints, options?: RegionOptions): Promise<Tally> {
    const frame = this.frame()
    const area = areaInside(frame, points)
    const tally = new Tally()
    if (isEmptyRect(area.window)) return tally
    const survey = this.survey(frame, area.window)
    if (options?.includeHidden) {
      const omits: Omission = (slot) => !slot?.selects || tally.omission(slot.selects.record, slot.selects.indexed)
      let grew = true
      while (grew) grew = tally.addArea(survey, area, this.drawAndWait(survey, omits).result)
    } else tally.addArea(survey, area, await this.draw(survey, () => this.readback.later(this.target)).result)
    this.freeLargeTarget()
    return tally
  }

  /** Throws when no pick can be made now. */
  frame(): ViewFrame {
    if (this.disposed) throw new PickingError('layer-gone', 'The picking layer has been unmounted.')
    if (this.view.renderer.getContext().isContextLost()) throw contextLost()
    return frameOf(this.view)
  }

  survey(frame: ViewFrame, window: Rect, ownerOf: SurveyTools['ownerOf'] = this.tools.ownerOf): Survey {
    try {
      return new Survey({ ...this.tools, ownerOf }, this.view.layers(), frame, window)
    } catch (error) {
      throw asPickingError(error)
    }
  }

  dispose(): void {
    if (this.disposed) return
    this.disposed = true
    this.free(new PickingError('layer-gone', 'The picking layer was unmounted before the pick had been read.'))
    this.lease.release()
  }

  private free(reason: PickingError): void {
    this.readback.abort(reason)
    this.compileAhead.dispose()
    this.target.dispose()
    this.tools.proxies.dispose()
  }

  private freeLargeTarget(): void {
    const { width, height } = this.target.window
    if (width * height > KEPT_PIXELS) this.target.dispose()
  }

  private probe(x: number, y: number, options?: FindOptions): { spot: Spot; survey: Survey } | null {
    const frame = this.frame()
    const spot = spotAt(frame, x, y, options?.radius)
    return isEmptyRect(spot.window) ? null : { spot, survey: this.survey(frame, spot.window, options?.ownerOf) }
  }

  private drawAndWait(survey: Survey, omits?: Omission): { result: Uint32Array; lenses: Lens[] } {
    return this.draw(survey, () => this.readback.now(this.target), omits)
  }

  private draw<Result>(survey: Survey, read: () => Result, omits?: Omission): { result: Result; lenses: Lens[] } {
    const { renderer } = this.view
    try {
      return outsideFrameStatistics(renderer, () =>
        keepingRendererState(renderer, () => ({ lenses: survey.draw(this.target, omits), result: read() })),
      )
    } catch (error) {
      throw renderer.getContext().isContextLost() ? contextLost() : asPickingError(error)
    }
  }
}
