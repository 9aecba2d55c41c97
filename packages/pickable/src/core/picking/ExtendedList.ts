import type { Object3D } from 'three'
import type { IdRequest } from '../backend/Backend.ts'
import type { LookSource } from '../backend/LookPainter.ts'
import type { RenderList, ScenePass } from '../backend/RenderList.ts'
import { portalOn } from '../compat/dreiPortals.ts'
import type { Portal } from '../compat/dreiPortals.ts'
import { idsOfParts } from '../compat/SharedDraws.ts'
import type { SharedDraws } from '../compat/SharedDraws.ts'
import type { Drawable } from '../drawables.ts'
import { warn } from '../errors.ts'
import { faultOf, featuresOf, indexByOf, indexedObjectsOf, nullIndexOf } from '../store/featuresOf.ts'
import type { Features } from '../store/featuresOf.ts'
import { NO_ID, OCCLUDER, runsWith } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import type { Rect } from '../rect.ts'
import { buildRenderList } from '../scene/buildRenderList.ts'
import type { CulledObject, IdRule } from '../scene/buildRenderList.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { Owner, PickableRecord } from '../store/registry.ts'
import type { AnyRenderer } from '../view.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { readShapes } from './drawn/readShapes.ts'
import { requestWithout } from './omission.ts'
import { PickList } from './PickList.ts'
import type { PickSources, PickTarget } from './PickList.ts'
import type { FindOptions } from './ViewPicker.ts'
import { Ignored } from './Ignored.ts'
import type { Proxies } from './Proxies.ts'

/** What the extension adds to a view's sources. */
export interface ExtendedSources extends PickSources {
  proxies: Proxies
  shared: SharedDraws
  looks: WeakMap<AnyRenderer, LookSource>
  /** The Pickables whose `indexBy` has been checked, and which one that was. */
  checked: WeakMap<PickableRecord, unknown>
  /** From a buffer of captured vertices: x, y and z in eye space and the point size, or 0 where there is none. */
  verticesIn(buffer: object): Float32Array
}

export interface ListOptions extends FindOptions {
  /** Gives an id to a portal that is in no Pickable, so that the pick can go on through it. */
  opensPortals?: boolean
  /** `'everything'` lists what is outside the window too. `'wholeClouds'` only keeps from culling points one by one. */
  keeps?: 'everything' | 'wholeClouds'
  /** Chooses the levels of detail, in place of the pass's own camera. */
  detailCamera?: ScenePass['camera']
  wants?(object: Drawable): boolean
}

export interface ExtendedObject extends CulledObject {
  /** Its index is the face, which the ID pass cannot write. */
  byFace?: boolean
}

/** A pick list that also knows proxies, features, shared draws, portals, appearances and what to ignore. */
export class ExtendedList extends PickList {
  declare readonly sources: ExtendedSources
  readonly portals: Map<PickTarget, Portal> = new Map()
  private readonly options: ListOptions
  private readonly ignored: Ignored | undefined
  private readonly features = new Map<Drawable, Features>()
  private readonly proxyOwners = new Map<Drawable, { record: PickableRecord; object: Drawable }>()

  constructor(sources: ExtendedSources, frame: ViewFrame, window: Rect, options: ListOptions = {}) {
    super(sources, frame, window)
    this.options = options
    this.ignored = options.ignore === undefined ? undefined : new Ignored(sources.registry, options.ignore)
  }

  override request(): IdRequest {
    let request = super.request()
    for (const omits of [this.ignored?.items, this.options.omits])
      if (omits) request = requestWithout(this, omits, request)
    return request
  }

  protected override listOf(pass: ScenePass, part: Rect, rule: IdRule): RenderList<CulledObject> {
    const { keeps, detailCamera } = this.options
    const { resources, shared } = this.sources
    if (keeps === 'everything') updateBranch(pass.scene, pass.scene)
    const seen = detailCamera ? { ...pass, arrayCamera: detailCamera } : pass
    const built = buildRenderList(resources.culler, seen, keeps === 'everything' ? 'unculled' : part, rule)
    const objects = this.asShown(built.objects)
    for (const listed of objects as ExtendedObject[]) {
      const features = this.features.get(listed.object)
      const variable = listed.ids !== OCCLUDER && shared.indexVariableOf(listed.object)
      if (features === 'face') listed.byFace = true
      else listed.indexSource = features ?? (variable ? { variable } : undefined)
      // Instances that are drawn apart take their ids by instance, before a shader has worked out any other index.
      if (listed.indexSource && listed.object.isInstancedMesh) listed.subset = undefined
      if (listed.byFace) this.readSteps ??= this.readFaces
    }
    return { ...pass, objects, lights: built.lights }
  }

  protected override ownerOf(object: Object3D): Owner {
    return this.ignored?.has(object)
      ? 'through'
      : this.options.ownerOf
        ? this.options.ownerOf(object)
        : super.ownerOf(object)
  }

  protected override ruleFor(pass: ScenePass): IdRule {
    const { resources, registry, proxies } = this.sources
    const plain = super.ruleFor(pass)
    const { proxyOwners } = this
    const rule: IdRule = {
      ...plain,
      wants: this.options.wants,
      fewItemsOf: (object) => (this.options.keeps && object.isPoints ? null : undefined),
      idsOf: (object, subset) => {
        const proxy = proxyOwners.get(object)
        if (!proxy) return this.sharedIdsOf(object, pass) ?? this.withNullFeature(object, plain.idsOf(object, subset))
        return this.addOwn(proxy.record, proxy.object, object, pass)
      },
    }
    if (registry.proxied.size === 0) return rule
    const recordAt = (object: Object3D): PickableRecord | undefined => {
      const record = registry.at(object)
      return record === 'through' ? undefined : record
    }
    rule.proxies = {
      version: registry.proxyVersion,
      proxyOf: (object) => recordAt(object)?.options.proxy || undefined,
      shapesAt: (group, frustum) => {
        const record = recordAt(group)
        if (!record?.options.proxy || this.ownerOf(group) !== record) return []
        if (pass.scene.matrixAutoUpdate) updateBranch(group, pass.scene)
        return proxies.shapesOf(record, registry, resources.culler.bounds, frustum).map(({ drawn, object }) => {
          proxyOwners.set(drawn, { record, object })
          return drawn
        })
      },
    }
    return rule
  }

  protected override idFor(owner: Owner, object: Drawable, pass: ScenePass): number {
    if (owner === 'through' || owner?.options.proxy) return NO_ID
    const portal = portalOn(object)
    if (portal) this.hasPortals = true
    if (!portal || !this.options.opensPortals) return owner ? this.addOwn(owner, object, object, pass) : OCCLUDER
    const id = owner
      ? this.addOwn(owner, object, object, pass)
      : this.targets.push({
          object,
          path: [NOBODY],
          data: undefined,
          selects: null,
          hasIndex: false,
          hasNormal: true,
          pass,
        })
    this.portals.set(this.targetOf(id)!, portal)
    return id
  }

  /** Without what an `<Appearance>` hides, or lets picks through. */
  private asShown(objects: readonly CulledObject[]): readonly CulledObject[] {
    const looks = this.sources.looks.get(this.sources.resources.view.renderer)
    if (!looks) return objects
    return objects.flatMap((listed) => {
      const { object } = listed
      // What is only in the way has had no need of its features.
      const items = listed.ids === OCCLUDER && looks.itemSourceOf(object)
      if (items && items !== 'items') this.features.set(object, items as Features)
      return looks.trim(listed, 'pick', this.proxyOwners.get(object)?.record.object)
    })
  }

  private *readFaces(request: IdRequest): ReturnType<NonNullable<PickList['readSteps']>> {
    return (yield* readShapes(this, request, () => false)).buffer
  }

  private addOwn(record: PickableRecord, object: Drawable, drawn: Drawable, pass: ScenePass): number {
    const indexBy = indexByOf(this.sources.registry, record)
    const features = record.options.proxy === 'bounds' ? undefined : featuresOf(drawn, indexBy)
    if (record.options.indexBy && !record.options.proxy) this.check(record)
    if (!features) return this.addTarget(record, object, drawn, pass)
    this.features.set(drawn, features)
    return this.addTarget(record, object, drawn, pass, true)
  }

  /** Where a model has no feature, the hit is on its part as a whole. */
  private withNullFeature(object: Drawable, ids: PickIds): PickIds {
    const target = typeof ids === 'number' && this.features.has(object) ? this.targetOf(ids) : undefined
    const owner = target?.path.at(-1)
    const index = owner && nullIndexOf(object, indexByOf(this.sources.registry, owner))
    if (index === undefined) return ids
    return runsWith([index], this.addTarget(owner!, object, object, target!.pass, false), ids as number)
  }

  private check(record: PickableRecord): void {
    const { registry, checked } = this.sources
    const indexBy = record.options.indexBy!
    const source = typeof indexBy === 'object' ? Object.values(indexBy).find((value) => !Array.isArray(value)) : indexBy
    if (checked.has(record) && checked.get(record) === source) return
    checked.set(record, source)
    const fault = faultOf(indexBy, indexedObjectsOf(registry, record))
    if (fault) warn(`The indexBy of Pickable "${record.id}" does not work. ${fault}`)
  }

  /** A part that is in no Pickable of its own goes with the object that draws it. */
  private sharedIdsOf(drawer: Drawable, pass: ScenePass): PickIds | undefined {
    const parts = this.sources.shared.partsOf(drawer)
    if (!parts) return undefined
    const idOf = (object: Object3D): number => {
      const owner = this.ownerOf(object) ?? (this.sources.registry.nearest(object) ? null : this.ownerOf(drawer))
      if (owner === null) return OCCLUDER
      if (owner === 'through' || owner.options.proxy) return NO_ID
      return this.addTarget(owner, object as Drawable, drawer, pass, false)
    }
    return idsOfParts(parts, idOf, idOf(drawer))
  }
}

/** The owner of a portal that is in no Pickable. */
export const NOBODY = Object.freeze({ id: '', numericId: 0, options: {} }) as PickableRecord
