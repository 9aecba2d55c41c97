import type { Object3D } from 'three'
import type { IdBuffer, IdRequest } from '../backend/Backend.ts'
import { contextLost, PickingError } from '../errors.ts'
import type { Extension } from '../Extension.ts'
import { isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { Owner, Registry } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { Omission } from './omission.ts'
import type { PickOptions } from './Picker.ts'
import { PickList } from './PickList.ts'
import type { PickSources } from './PickList.ts'
import { resolveHit } from './resolveHit.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { spotAt } from './spot.ts'

/** All but `radius` need the extension. */
export interface FindOptions extends PickOptions {
  /** Decides what can be found, in place of the Pickables. */
  ownerOf?(object: Object3D): Owner
  omits?: Omission
}

/**
 * The queries of one view. Each builds a `PickList`, has the backend draw it, and turns the ID buffer into a result.
 * Those that not every app makes are functions in files of their own, so that they are shipped only where used.
 */
export class ViewPicker implements PickSources {
  readonly resources: ViewResources
  readonly registry: Registry
  /** Called last to first when it is disposed of. */
  readonly releases: (() => void)[]
  /** Fails each read that is in flight. */
  private readonly aborts = new Set<(error: PickingError) => void>()
  private disposed = false

  constructor(registry: Registry, resources: ViewResources) {
    this.registry = registry
    this.resources = resources
    this.releases = [resources.retain()]
  }

  async find(x: number, y: number, options?: FindOptions): Promise<ResolvedHit | null> {
    const { registry } = this
    if (!registry.needsExtension) {
      const frame = this.frame()
      const spot = spotAt(frame, x, y, options?.radius)
      if (isEmptyRect(spot.window)) return null
      const list = this.list(frame, spot.window)
      // Listing may have met something that does.
      if (!registry.needsExtension) return resolveHit(await this.read(list.request()), list, spot)
    }
    return (registry.extension ?? (await this.extension())).find(this, x, y, options)
  }

  /** Only for a backend that can block. Until the extension has arrived, it picks as if nothing needed that. */
  findSync(x: number, y: number, options?: FindOptions): ResolvedHit | null {
    const { extension } = this.registry
    if (extension) return extension.findSync(this, x, y, options)
    const frame = this.frame()
    const spot = spotAt(frame, x, y, options?.radius)
    if (isEmptyRect(spot.window)) return null
    const list = this.list(frame, spot.window)
    return resolveHit(this.readSync(list.request()), list, spot)
  }

  async extension(): Promise<Extension> {
    const cause = await this.registry.requireExtension()
    const { extension } = this.registry
    if (!extension) throw new PickingError('render-failed', 'A part of the library did not load.', { cause })
    return extension
  }

  /** Throws when no pick can be made now. */
  frame(): ViewFrame {
    if (this.disposed) throw new PickingError('layer-gone', 'The picking layer has been unmounted.')
    if (this.resources.backend.isLost()) throw contextLost()
    return this.resources.frame()
  }

  list(frame: ViewFrame, window: Rect): PickList {
    return this.guarded(
      () => this.registry.extension?.list(this, frame, window) ?? new PickList(this, frame, window).build(),
    )
  }

  dispose(): void {
    if (this.disposed) return
    this.disposed = true
    const error = new PickingError('layer-gone', 'The picking layer was unmounted before the pick had been read.')
    for (const abort of this.aborts) abort(error)
    while (this.releases[0]) this.releases.pop()!()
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
  guarded<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      if (this.resources.backend.isLost()) throw contextLost()
      if (error instanceof PickingError) throw error
      throw new PickingError('render-failed', `The ID pass could not be drawn: ${String(error)}`, { cause: error })
    }
  }
}
