import type { Ray, Vector3 } from 'three'
import type { IdRequest, PassResult } from '../backend/IdBuffer.ts'
import { contextLost, PickingError, UnmountedError } from '../errors.ts'
import type { RegionHits } from '../input/HitSource.ts'
import type { Rect } from '../rect.ts'
import { FrameRecorder } from '../scene/shown/FrameRecorder.ts'
import { Rewind } from '../scene/shown/Rewind.ts'
import { rewound } from '../scene/shown/ShownScene.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { Registry } from '../store/registry.ts'
import { isThreeSince, TESTED_THREE, threeHasChanged } from '../threeVersion.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { findAlong } from './findAlong.ts'
import type { AlongListOptions } from './findAlong.ts'
import { findAllAt, findAt, placeAt } from './findAt.ts'
import { assertPoints, findVisiblePoints } from './findVisiblePoints.ts'
import type { LassoPoints, PickOptions } from './Picker.ts'
import { PickList } from './PickList.ts'
import type { ListOptions, PickSources } from './PickList.ts'
import { Proxies } from './Proxies.ts'
import { findInRegion } from './regions/findInRegion.ts'
import type { RegionListOptions } from './regions/findInRegion.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import type { Steps } from './steps.ts'

/** The queries of one view. Each builds a `PickList`, has the backend draw it, and turns the ID buffer into a result. */
export class ViewPicker implements PickSources {
  readonly resources: ViewResources
  readonly registry: Registry
  readonly proxies: Proxies
  readonly rewind: Rewind = new Rewind()
  private readonly releases: (() => void)[]
  /** Fails each read that is in flight. */
  private readonly aborts = new Set<(error: PickingError) => void>()
  private disposed = false

  constructor(registry: Registry, resources: ViewResources) {
    const { backend } = resources
    this.registry = registry
    this.resources = resources
    this.proxies = new Proxies(registry, resources)
    const stopListening = backend.onContextChange(() => backend.isLost() && this.proxies.dispose())
    this.releases = [stopListening, () => this.proxies.dispose(), resources.retain()]
  }

  async find(x: number, y: number, options: ListOptions = {}): Promise<ResolvedHit | null> {
    return this.run(findAt(this, placeAt(this.frame(), x, y, options), options))
  }

  findSync(x: number, y: number, options: ListOptions = {}): ResolvedHit | null {
    if (!this.resources.backend.readSync) {
      throw new PickingError('unsupported-renderer', 'This renderer cannot wait for the GPU. Use `await pick()`.')
    }
    return this.runSync(findAt(this, placeAt(this.frame(), x, y, options), options))
  }

  async findAll(x: number, y: number, options: PickOptions = {}): Promise<ResolvedHit[]> {
    return this.runAtOnce(findAllAt(this, placeAt(this.frame(), x, y, options), options))
  }

  async findInside(points: LassoPoints, options: RegionListOptions = {}): Promise<RegionHits> {
    return this.run(findInRegion(this, this.frame(), points, options))
  }

  async findAlong(ray: Ray, options: AlongListOptions = {}): Promise<ResolvedHit | null> {
    return this.run(findAlong(this, this.frame(), ray, options))
  }

  async findVisible(points: readonly Vector3[]): Promise<boolean[]> {
    assertPoints(points)
    const frame = this.frame()
    const { scene } = this.resources.view.layers()[0]!
    const inScene = points.map((point) => ({ scene, point }))
    return this.run(findVisiblePoints(this, frame, inScene))
  }

  /** From now on each frame is recorded, for the queries that ask for it `asShown`. */
  recordFrames(): void {
    const { backend, culler, renders } = this.resources
    this.releases.push(renders.recordWith(new FrameRecorder(backend, culler.bounds, () => this.proxies.proxied())))
  }

  /** Throws when no pick can be made now. */
  frame(): ViewFrame {
    if (this.disposed) throw new UnmountedError('The picking layer has been unmounted.')
    this.resources.backend.checkRenderer()
    if (this.resources.backend.isLost()) throw contextLost()
    return this.resources.frame()
  }

  list(frame: ViewFrame, window: Rect, options?: ListOptions): PickList {
    return this.guarded(() => new PickList(this, frame, window, options))
  }

  /** Never blocks. The first passes are drawn at the call. */
  async run<Result>(steps: Steps<Result>): Promise<Result> {
    let step = this.guarded(() => steps.next())
    while (!step.done) {
      const results = await Promise.all(step.value.map((request) => this.read(request)))
      // The layer may have gone since.
      this.frame()
      step = this.guarded(() => steps.next(results))
    }
    return step.value
  }

  /** Blocks where the backend can, so that every pass sees the scene as it is at the call. */
  async runAtOnce<Result>(steps: Steps<Result>): Promise<Result> {
    return this.resources.backend.readSync ? this.runSync(steps) : this.run(steps)
  }

  dispose(): void {
    if (this.disposed) return
    this.disposed = true
    const error = new UnmountedError('The picking layer was unmounted before the pick had been read.')
    for (const abort of this.aborts) abort(error)
    for (const release of this.releases) release()
  }

  private runSync<Result>(steps: Steps<Result>): Result {
    const { backend } = this.resources
    return this.guarded(() => {
      let step = steps.next()
      while (!step.done) step = steps.next(step.value.map((request) => backend.readSync!(rewound(request))))
      return step.value
    })
  }

  private read(request: IdRequest): Promise<PassResult> {
    const reading = this.guarded(() => this.resources.backend.read(rewound(request)))
    return new Promise((resolve, reject) => {
      this.aborts.add(reject)
      reading.then(resolve, reject).finally(() => this.aborts.delete(reject))
    })
  }

  /** Gives every failure a code, and leaves every matrix as it found it or as the next frame would. */
  private guarded<Result>(work: () => Result): Result {
    try {
      return this.rewind.during(work)
    } catch (error) {
      if (this.resources.backend.isLost()) throw contextLost()
      if (error instanceof PickingError) throw error
      if (error instanceof TypeError && isThreeSince(TESTED_THREE + 1))
        throw threeHasChanged(error.message, { cause: error })
      throw new PickingError('render-failed', `The ID pass could not be drawn: ${String(error)}`, { cause: error })
    }
  }
}
