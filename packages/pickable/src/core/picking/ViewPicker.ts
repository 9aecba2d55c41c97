import type { Object3D } from 'three'
import type { IdBuffer, IdRequest } from '../backend/Backend.ts'
import { contextLost, PickingError } from '../errors.ts'
import { isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { Hit } from '../store/hit.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, Registry } from '../store/registry.ts'
import type { PickSelection } from '../store/selection.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { HitSet } from './HitSet.ts'
import type { LassoPoints, Picker, PickOptions, RegionOptions } from './Picker.ts'
import { PickList } from './PickList.ts'
import type { Omission, PickSources } from './PickList.ts'
import { Proxies } from './Proxies.ts'
import { resolveHit } from './resolveHit.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { areaInside, polygonOf, spotAt } from './shapes.ts'

export interface FindOptions extends PickOptions {
  /** Decides what can be found, in place of the Pickables. */
  ownerOf?(object: Object3D): Owner
}

/**
 * The queries of one view. Each builds a `PickList`, has the backend draw it, and turns the ID buffer into a result.
 * The `find` methods are the `pick` methods with the registry's records left on the result.
 */
export class ViewPicker implements Picker {
  readonly resources: ViewResources
  private readonly sources: PickSources
  private readonly release: () => void
  /** Fails each read that is in flight. */
  private readonly aborts = new Set<(error: PickingError) => void>()
  private disposed = false

  constructor(registry: Registry, resources: ViewResources) {
    const proxies = new Proxies()
    const { backend } = resources
    const release = resources.retain()
    const stopListening = backend.onContextChange(() => backend.isLost() && proxies.dispose())
    this.resources = resources
    this.sources = { resources, registry, proxies, ownerOf: (object) => ownerOfDrawn(registry, object) }
    this.release = () => {
      stopListening()
      proxies.dispose()
      release()
    }
  }

  async pick(x: number, y: number, options?: PickOptions): Promise<Hit | null> {
    return (await this.find(x, y, options))?.hit ?? null
  }

  pickSync(x: number, y: number, options?: PickOptions): Hit | null {
    return this.findSync(x, y, options)?.hit ?? null
  }

  async pickAll(x: number, y: number, options?: PickOptions): Promise<Hit[]> {
    return (await this.findAll(x, y, options)).map(({ hit }) => hit)
  }

  async pickRect(rect: Rect, options?: RegionOptions): Promise<PickSelection> {
    return this.pickLasso(polygonOf(rect), options)
  }

  async pickLasso(points: LassoPoints, options?: RegionOptions): Promise<PickSelection> {
    return (await this.findInside(points, options)).toSelection()
  }

  async find(x: number, y: number, options?: FindOptions): Promise<ResolvedHit | null> {
    const frame = this.frame()
    const spot = spotAt(frame, x, y, options?.radius)
    if (isEmptyRect(spot.window)) return null
    const list = this.list(frame, spot.window, options)
    return resolveHit(await this.read(list.request()), list, spot)
  }

  findSync(x: number, y: number, options?: FindOptions): ResolvedHit | null {
    const { backend } = this.resources
    if (!backend.readSync) {
      throw new PickingError('unsupported-renderer', 'This renderer cannot wait for the GPU. Use `await pick()`.')
    }
    const frame = this.frame()
    const spot = spotAt(frame, x, y, options?.radius)
    if (isEmptyRect(spot.window)) return null
    const list = this.list(frame, spot.window, options)
    const buffer = this.guarded(() => backend.readSync!(list.request()))
    return resolveHit(buffer, list, spot)
  }

  async findAll(x: number, y: number, options?: PickOptions): Promise<ResolvedHit[]> {
    const frame = this.frame()
    const spot = spotAt(frame, x, y, options?.radius)
    const found: (ResolvedHit & { drawnAt: number })[] = []
    const hits = new HitSet()
    const omits: Omission = (target) => (target ? hits.omission(target.path.at(-1)!, target.hasIndex) : 'none')
    await this.peel(frame, spot.window, omits, (buffer, list) => {
      const next = resolveHit(buffer, list, spot)
      if (!next || !hits.add(next.owner, next.hit.index)) return false
      found.push({ ...next, drawnAt: [...list.cameras.keys()].indexOf(next.pass) })
      return true
    })
    // On one pixel the peeling order is the order on the screen, overlays first. Across several it means nothing.
    return spot.radius === 0 ? found : found.sort((a, b) => b.drawnAt - a.drawnAt || a.hit.distance - b.hit.distance)
  }

  async findInside(points: LassoPoints, options?: RegionOptions): Promise<HitSet> {
    const frame = this.frame()
    const area = areaInside(frame, points)
    const hits = new HitSet()
    if (options?.includeHidden) {
      const omits: Omission = (target) =>
        target?.selects ? hits.omission(target.selects.record, target.selects.indexed) : 'all'
      await this.peel(frame, area.window, omits, (buffer, list) => hits.addArea(buffer, list, area))
    } else if (!isEmptyRect(area.window)) {
      const list = this.list(frame, area.window)
      hits.addArea(await this.read(list.request()), list, area)
    }
    return hits
  }

  /** Throws when no pick can be made now. */
  frame(): ViewFrame {
    if (this.disposed) throw new PickingError('layer-gone', 'The picking layer has been unmounted.')
    if (this.resources.backend.isLost()) throw contextLost()
    return this.resources.frame()
  }

  list(frame: ViewFrame, window: Rect, { ownerOf = this.sources.ownerOf }: FindOptions = {}): PickList {
    return this.guarded(() => PickList.build({ ...this.sources, ownerOf }, frame, window))
  }

  dispose(): void {
    if (this.disposed) return
    this.disposed = true
    const error = new PickingError('layer-gone', 'The picking layer was unmounted before the pick had been read.')
    for (const abort of this.aborts) abort(error)
    this.release()
  }

  /**
   * Draws pass after pass, each without what the ones before it found, while `take` finds something new. Blocking
   * lets them all see the scene as it is at the call. A backend that cannot block sees it as it is at each pass.
   */
  private async peel(
    frame: ViewFrame,
    window: Rect,
    omits: Omission,
    take: (buffer: IdBuffer, list: PickList) => boolean,
  ): Promise<void> {
    if (isEmptyRect(window)) return
    const { backend } = this.resources
    let list = this.list(frame, window)
    for (;;) {
      const request = list.request(omits)
      if (!take(backend.readSync ? this.guarded(() => backend.readSync!(request)) : await this.read(request), list))
        return
      if (!backend.readSync) list = this.list(this.frame(), window)
    }
  }

  private read(request: IdRequest): Promise<IdBuffer> {
    const reading = this.guarded(() => this.resources.backend.read(request))
    return new Promise((resolve, reject) => {
      this.aborts.add(reject)
      reading.then(resolve, reject).finally(() => this.aborts.delete(reject))
    })
  }

  /** Gives every failure a code. */
  private guarded<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      if (this.resources.backend.isLost()) throw contextLost()
      if (error instanceof PickingError) throw error
      throw new PickingError('render-failed', `The ID pass could not be drawn: ${String(error)}`, { cause: error })
    }
  }
}
