import type { Ray } from 'three'
import type { LookSource } from '../core/backend/LookPainter.ts'
import type { PickAdapter } from '../core/compat/PickAdapter.ts'
import { SharedDraws } from '../core/compat/SharedDraws.ts'
import { PickingError } from '../core/errors.ts'
import type { Extension } from '../core/Extension.ts'
import { listFeatures } from '../core/store/listFeatures.ts'
import { ExtendedMaskIds } from '../core/highlight/ExtendedMaskIds.ts'
import type { MaskIds } from '../core/highlight/MaskIds.ts'
import { findAlong } from '../core/picking/findAlong.ts'
import { findAllAt, findAt, placeAt } from '../core/picking/findAt.ts'
import { ViewQueries } from '../core/picking/ViewQueries.ts'
import type { LassoPoints, PickOptions, RayOptions, RegionOptions } from '../core/picking/Picker.ts'
import type { PickList } from '../core/picking/PickList.ts'
import { findInRegion } from '../core/picking/regions/findInRegion.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import { runSteps, runStepsSync } from '../core/picking/steps.ts'
import type { FindOptions, ViewPicker } from '../core/picking/ViewPicker.ts'
import type { Rect } from '../core/rect.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { AnyRenderer } from '../core/view.ts'
import type { ViewFrame } from '../core/ViewFrame.ts'
import type { TexelBuffer } from './shared/TexelBuffer.ts'
import { DrawVariants } from './webgl/idPass/variants/DrawVariants.ts'
import { readTexture } from './shared/readTexture.ts'
import { WebGLBackend } from './webgl/WebGLBackend.ts'

export class StoreExtension implements Extension {
  readonly shared: SharedDraws = new SharedDraws()
  /** For each renderer that has an `<Appearance>`. */
  readonly looks: WeakMap<AnyRenderer, LookSource> = new WeakMap()
  private readonly registry: Registry
  private readonly views = new WeakMap<ViewPicker, ViewQueries>()
  private readonly checked = new WeakMap<PickableRecord, unknown>()

  constructor(store: PickingStore) {
    const { registry } = internalsOf(store)
    this.registry = registry
    // Outlines and hover have been making do without it.
    if (registry.needsExtension) registry.touch()
    registry.extension = this
    registry.needsExtension = true
  }

  list(picker: ViewPicker, frame: ViewFrame, window: Rect): PickList {
    return this.viewOf(picker).list(frame, window)
  }

  async find(picker: ViewPicker, x: number, y: number, options: FindOptions = {}): Promise<ResolvedHit | null> {
    const place = placeAt(picker.frame(), x, y, options)
    return runSteps(picker, findAt(this.viewOf(picker), place, options))
  }

  findSync(picker: ViewPicker, x: number, y: number, options: FindOptions = {}): ResolvedHit | null {
    if (!picker.resources.backend.readSync) {
      throw new PickingError('unsupported-renderer', 'This renderer cannot wait for the GPU. Use `await pick()`.')
    }
    const place = placeAt(picker.frame(), x, y, options)
    return runStepsSync(picker, findAt(this.viewOf(picker), place, options))
  }

  /** Blocking, where it can, lets every pass see the scene as it is at the call. */
  async findAll(picker: ViewPicker, x: number, y: number, options: PickOptions = {}): Promise<ResolvedHit[]> {
    const place = placeAt(picker.frame(), x, y, options)
    const blocks = !!picker.resources.backend.readSync
    return (blocks ? runStepsSync : runSteps)(picker, findAllAt(this.viewOf(picker), place, options, blocks))
  }

  async findInside(
    picker: ViewPicker,
    points: LassoPoints,
    options: RegionOptions = {},
  ): ReturnType<Extension['findInside']> {
    const frame = picker.frame()
    return runSteps(picker, findInRegion(this.viewOf(picker), frame, points, options))
  }

  async findAlong(picker: ViewPicker, ray: Ray, options: RayOptions = {}): Promise<ResolvedHit | null> {
    const frame = picker.frame()
    return runSteps(picker, findAlong(this.viewOf(picker), frame, ray, options))
  }

  maskIds(resources: ViewResources, selection: PickSelection, nested: boolean): MaskIds {
    this.prepare(resources)
    return new ExtendedMaskIds(this.registry, selection, nested, resources.view, this)
  }

  indicesOf(record: PickableRecord): number[] | undefined {
    return listFeatures(this.registry, record, readTexture)
  }

  private viewOf(picker: ViewPicker): ViewQueries {
    if (!this.views.has(picker)) {
      const { shared, looks, checked } = this
      this.prepare(picker.resources)
      this.views.set(
        picker,
        new ViewQueries(picker, { shared, looks, checked, verticesIn: (buffer) => (buffer as TexelBuffer).floats }),
      )
    }
    return this.views.get(picker)!
  }

  /** The WebGPU backend, which is an entry of its own, has all this built in. */
  private prepare({ backend }: ViewResources): void {
    if (backend instanceof WebGLBackend) backend.idPass.variants ??= new DrawVariants(backend.idPass, this.shared)
  }
}

/** Gives the store its extension, if it has none yet. */
export function extend(store: PickingStore): StoreExtension {
  return internalsOf(store).service(StoreExtension)
}

/**
 * Tells picks and outlines which object each item belongs to, where one mesh draws for many objects, as in some other
 * packages. Returns the function that removes the adapter.
 */
export function registerPickAdapter(store: PickingStore, adapter: PickAdapter): () => void {
  if (typeof (adapter?.partsOf ?? adapter?.indexVariableOf) !== 'function') {
    throw new TypeError('A pick adapter is an object with a partsOf or an indexVariableOf function.')
  }
  const { registry } = internalsOf(store)
  const { appAdapters } = extend(store).shared
  // Each registration is undone on its own, also where one adapter is given twice.
  const entry: PickAdapter = {
    partsOf: (object) => adapter.partsOf?.(object),
    indexVariableOf: (object) => adapter.indexVariableOf?.(object),
  }
  appAdapters.push(entry)
  registry.touch()
  return () => {
    if (appAdapters.includes(entry)) appAdapters.splice(appAdapters.indexOf(entry), 1)
    registry.touch()
  }
}
