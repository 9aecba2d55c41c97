import type { Object3D } from 'three'
import type { IdBuffer, IdRequest } from '../backend/Backend.ts'
import { contextLost, PickingError } from '../errors.ts'
import { isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, Registry } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { PickOptions } from './Picker.ts'
import { PickList } from './PickList.ts'
import type { PickSources } from './PickList.ts'
import { Proxies } from './Proxies.ts'
import { resolveHit } from './resolveHit.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { spotAt } from './shapes.ts'

export interface FindOptions extends PickOptions {
  /** Decides what can be found, in place of the Pickables. */
  ownerOf?(object: Object3D): Owner
}

/**
 * The queries of one view. Each builds a `PickList`, has the backend draw it, and turns the ID buffer into a result.
 * Those that not every app makes are functions in files of their own, so that they are shipped only where used.
 */
export class ViewPicker {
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

  async find(x: number, y: number, options?: FindOptions): Promise<ResolvedHit | null> {
    const frame = this.frame()
    const spot = spotAt(frame, x, y, options?.radius)
    if (isEmptyRect(spot.window)) return null
    const list = this.list(frame, spot.window, options)
    return resolveHit(await this.read(list.request()), list, spot)
  }

  findSync(x: number, y: number, options?: FindOptions): ResolvedHit | null {
    if (!this.resources.backend.readSync) {
      throw new PickingError('unsupported-renderer', 'This renderer cannot wait for the GPU. Use `await pick()`.')
    }
    const frame = this.frame()
    const spot = spotAt(frame, x, y, options?.radius)
    if (isEmptyRect(spot.window)) return null
    const list = this.list(frame, spot.window, options)
    return resolveHit(this.readSync(list.request()), list, spot)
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

  /** Only for a backend that can block. */
  readSync(request: IdRequest): IdBuffer {
    return this.guarded(() => this.resources.backend.readSync!(request))
  }

  read(request: IdRequest): Promise<IdBuffer> {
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
