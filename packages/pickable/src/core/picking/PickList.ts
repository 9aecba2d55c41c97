import type { Camera, Object3D } from 'three'
import type { IdRequest } from '../backend/IdBuffer.ts'
import type { RenderList, ScenePass } from '../backend/RenderList.ts'
import { portalOn } from '../compat/dreiPortals.ts'
import type { Portal } from '../compat/dreiPortals.ts'
import { isCap } from '../caps.ts'
import type { Cap } from '../caps.ts'
import { askPackages } from '../compat/packages.ts'
import { idsOfParts } from '../compat/SharedDraws.ts'
import type { Drawable } from '../drawables.ts'
import { itemKindOf } from '../items.ts'
import { idOfItem, NO_ID, OCCLUDER, runsOf, runsWith } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import { intersectRects, isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import { buildRenderList } from '../scene/buildRenderList.ts'
import type { CulledObject, IdRule } from '../scene/buildRenderList.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { Rewind } from '../scene/shown/Rewind.ts'
import type { ShownPass } from '../scene/shown/ShownScene.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { featuresOf, indexByOf, nullIndexOf } from '../store/featuresOf.ts'
import type { Features } from '../store/featuresOf.ts'
import { KeptPose } from '../store/KeptPose.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { Ignored } from './Ignored.ts'
import { listWithout } from './omission.ts'
import type { Omission } from './omission.ts'
import type { PickOptions } from './Picker.ts'
import { pickTargetOf, portalTargetOf } from './PickTarget.ts'
import type { PickTarget } from './PickTarget.ts'
import type { Proxies } from './Proxies.ts'
import { warnInDevelopment, warnOfIndexBy } from './warnings.ts'

/** An index that no list of features has. */
const NO_FEATURE = 2 ** 31 - 1

/** What the queries of one view work from. */
export interface PickSources {
  readonly resources: ViewResources
  readonly registry: Registry
  readonly proxies: Proxies
  readonly rewind: Rewind
}

export interface ListOptions extends PickOptions {
  /** Answers for the last frame that was drawn, as the pointer does, and not for the scene as it is now. */
  asShown?: boolean
  /** Decides what can be found, in place of the Pickables. */
  ownerOf?(object: Object3D): Owner
  /** `ownerOf` gives a record that is no Pickable's, so its ids say only that something is in the way. */
  isAnonymous?: boolean
  omits?: Omission
  /** Gives an id to a portal that is in no Pickable, so that the pick can go on through it. */
  opensPortals?: boolean
  /** `'everything'` lists what is outside the window too. `'wholeClouds'` only keeps from culling points one by one. */
  keeps?: 'everything' | 'wholeClouds'
  /** Chooses the levels of detail, in place of the pass's own camera. */
  detailCamera?: Camera
  wants?(object: Drawable): boolean
}

export interface PickedObject extends CulledObject {
  /** Its index is the face, which the ID pass cannot write. */
  byFace?: boolean
}

/** The render lists for one window of a view, and the table from their pick ids back to the Pickables. */
export class PickList {
  readonly sources: PickSources
  readonly frame: ViewFrame
  readonly window: Rect
  /** Pick id 1 is the first of these. */
  readonly targets: PickTarget[] = []
  /** Each pass's camera as it was, in the order of drawing. */
  readonly cameras: Map<ScenePass, CameraSnapshot> = new Map()
  readonly lists: (RenderList<PickedObject> & ShownPass)[] = []
  /** Filled only with `opensPortals`. */
  readonly portals: Map<PickTarget, Portal> = new Map()
  /** Some of its pixels show another scene. */
  hasPortals: boolean = false
  /** Some of its objects are numbered by face. */
  hasFaces: boolean = false

  private readonly options: ListOptions
  private readonly ignored: Ignored | undefined
  private readonly features = new Map<Drawable, Features>()
  private readonly poses = new Map<Drawable, KeptPose>()
  private readonly proxyOwners = new Map<Drawable, { record: PickableRecord; object: Drawable }>()

  /** Culls the passes to the window, and gives an id to each thing that is left. It draws nothing. */
  constructor(
    sources: PickSources,
    frame: ViewFrame,
    window: Rect,
    options: ListOptions = {},
    passes: readonly ShownPass[] = sources.resources.renders.passes(
      frame,
      options.asShown ? sources.rewind : undefined,
    ),
  ) {
    this.sources = sources
    this.frame = frame
    this.window = window
    this.options = options
    this.ignored = options.ignore === undefined ? undefined : new Ignored(sources.registry, options.ignore)
    for (const pass of passes) {
      const part = intersectRects(window, pass.scissor)
      if (isEmptyRect(part)) continue
      this.lists.push(this.listOf(pass, part))
      this.cameras.set(pass, new CameraSnapshot(pass.camera))
    }
    warnInDevelopment(sources.resources, this.lists, this.targets)
  }

  targetOf(id: number): PickTarget | undefined {
    return id === OCCLUDER ? undefined : this.targets[id - 1]
  }

  /** Where an object was when it was listed, and whether its index counts features. */
  poseOf(object: Drawable): { pose: KeptPose; hasFeatures: boolean } {
    return { pose: this.poses.get(object) ?? new KeptPose(object), hasFeatures: this.features.has(object) }
  }

  /** What to ask of the backend. With `omits`, the pass shows what lies behind the things left out. */
  request(omits?: Omission): IdRequest {
    const { window, sources } = this
    let { lists } = this
    for (const omission of [this.ignored?.items, this.options.omits, omits])
      if (omission) lists = lists.map((list) => listWithout(list, (id) => omission(this.targetOf(id) ?? null)))
    return { lists, window, alphaThreshold: sources.resources.alphaThreshold }
  }

  private listOf(pass: ShownPass, part: Rect): RenderList<PickedObject> {
    const { keeps, detailCamera, wants } = this.options
    const { culler, looks, sharedDraws } = this.sources.resources
    if (keeps === 'everything' && !pass.shown) updateBranch(pass.scene, pass.scene)
    if (!pass.shown) for (const cut of looks?.cuts() ?? []) cut.catchUp(pass.scene)
    const seen = detailCamera ? { ...pass, arrayCamera: detailCamera } : pass
    const built = buildRenderList(culler, seen, keeps === 'everything' ? 'unculled' : part, {
      updatesMatrices: true,
      wants,
      fewItemsOf: (object) => (keeps && object.isPoints ? null : undefined),
      idsOf: (object, subset) => this.idsOf(object, subset, pass),
      proxies: this.proxiesIn(pass),
    })
    const objects: readonly PickedObject[] = this.withLooks(built.objects, !pass.shown)
    for (const listed of objects) {
      if (!this.isOnlyInTheWay(listed) && !isCap(listed.object))
        this.poses.set(listed.object, new KeptPose(listed.object, listed.subset))
      const features = isCap(listed.object) ? listed.object.features : this.features.get(listed.object)
      const variable = listed.ids !== OCCLUDER && sharedDraws.indexVariableOf(listed.object)
      if (features === 'face') listed.byFace = this.hasFaces = true
      else listed.indexSource = features ?? (variable ? { variable } : undefined)
      // Instances that are drawn apart take their ids by instance, before a shader has worked out any other index.
      if (listed.indexSource && listed.object.isInstancedMesh) listed.subset = undefined
    }
    return { ...pass, objects, lights: built.lights }
  }

  private proxiesIn({ scene, shown }: ShownPass): IdRule['proxies'] {
    const { registry, proxies } = this.sources
    if (registry.proxied.size === 0) return undefined
    const recordAt = (object: Object3D): PickableRecord | undefined => {
      const record = registry.at(object)
      return record === 'through' ? undefined : record
    }
    return {
      ...proxies.proxied(),
      proxyOf: (object) => recordAt(object)?.options.proxy || undefined,
      shapesAt: (group, frustum) => {
        const record = recordAt(group)
        if (!record?.options.proxy || this.ownerOf(group) !== record) return []
        if (scene.matrixAutoUpdate && !shown) updateBranch(group, scene)
        const shapes = proxies.shapesOf(record, frustum, shown)
        for (const { drawn, object } of shapes) this.proxyOwners.set(drawn, { record, object })
        return shapes.map(({ drawn }) => drawn)
      },
    }
  }

  /** Without what an `<Appearance>` hides, or lets picks through. */
  private withLooks(objects: readonly CulledObject[], isLive: boolean): readonly CulledObject[] {
    const { looks } = this.sources.resources
    if (!looks) return objects
    return objects.flatMap((listed) => {
      const { object } = listed
      // What is only in the way has had no need of its features.
      const items = this.isOnlyInTheWay(listed) && looks.itemSourceOf(object)
      if (items && items !== 'items') this.features.set(object, items as Features)
      return looks.trim(listed, 'pick', { place: this.proxyOwners.get(object)?.record.object, isLive })
    })
  }

  private isOnlyInTheWay({ ids }: CulledObject): boolean {
    return ids === OCCLUDER || this.options.isAnonymous === true
  }

  private ownerOf(object: Object3D): Owner {
    if (this.ignored?.has(object)) return 'through'
    const { ownerOf } = this.options
    return ownerOf ? ownerOf(object) : ownerOfDrawn(this.sources.registry, object)
  }

  private idsOf(object: Drawable, subset: Uint32Array | undefined, pass: ScenePass): PickIds {
    if (isCap(object)) return this.idsOfCap(object, pass)
    const proxy = this.proxyOwners.get(object)
    if (proxy) return this.addOwned(proxy.record, proxy.object, object, pass)
    const parts = this.sources.resources.sharedDraws.partsOf(object)
    if (parts) {
      const idOf = (part: Object3D): number => this.idOfPart(part, object, pass)
      return idsOfParts(parts, idOf, idOf(object))
    }
    const placeholders = askPackages('placeholdersOf', object)
    if (!placeholders) return this.withNullFeature(object, this.idOf(object, object, pass))
    return runsOf(subset ?? placeholders.keys(), (index) =>
      placeholders[index] ? this.idOf(placeholders[index].current ?? object, object, pass) : NO_ID,
    )
  }

  /** Those that its solid has, but with targets of their own, which know the plane. */
  private idsOfCap({ solid, plane, features }: Cap, pass: ScenePass): PickIds {
    const { targets } = this
    const first = targets.length
    const owner = this.ownerOf(solid)
    // A proxy is cut open too, and nothing else would close it.
    const ids =
      owner && owner !== 'through' && owner.options.proxy
        ? this.addOwned(owner, solid, solid, pass)
        : this.idsOf(solid, undefined, pass)
    for (const target of targets.slice(first)) {
      target.cap = plane
      target.hasIndex &&= !!features
      if (target.selects) target.selects.indexed &&= !!features
    }
    return features ? ids : idOfItem(ids, NO_FEATURE)
  }

  /** The id of what `object` draws for this place in the scene. */
  private idOf(place: Object3D, object: Drawable, pass: ScenePass): number {
    const owner = this.ownerOf(place)
    if (owner === 'through' || owner?.options.proxy) return NO_ID
    const id = owner ? this.addOwned(owner, object, object, pass) : OCCLUDER
    const portal = portalOn(object)
    if (portal) this.hasPortals = true
    if (!portal || !this.options.opensPortals) return id
    const portalId = owner ? id : this.targets.push(portalTargetOf(object, pass))
    this.portals.set(this.targetOf(portalId)!, portal)
    return portalId
  }

  /** A part of a shared draw that is in no Pickable of its own goes with the object that draws it. */
  private idOfPart(part: Object3D, drawn: Drawable, pass: ScenePass): number {
    const { registry } = this.sources
    const owner = this.ownerOf(part) ?? (registry.nearest(part) ? null : this.ownerOf(drawn))
    if (owner === null) return OCCLUDER
    if (owner === 'through' || owner.options.proxy) return NO_ID
    return this.targets.push(pickTargetOf(registry, owner, { object: part as Drawable, drawn, pass, hasIndex: false }))
  }

  private addOwned(record: PickableRecord, object: Drawable, drawn: Drawable, pass: ScenePass): number {
    const { registry, resources } = this.sources
    const { proxy, indexBy } = record.options
    if (indexBy && !proxy) warnOfIndexBy(resources, registry, record)
    const features = proxy === 'bounds' ? undefined : featuresOf(drawn, indexByOf(registry, record))
    if (features) this.features.set(drawn, features)
    const hasIndex = features !== undefined || itemKindOf(drawn) !== null
    return this.targets.push(pickTargetOf(registry, record, { object, drawn, pass, hasIndex }))
  }

  /** Where a model has no feature, the hit is on its part as a whole. */
  private withNullFeature(object: Drawable, id: number): PickIds {
    const { registry } = this.sources
    const target = this.features.has(object) ? this.targetOf(id) : undefined
    const owner = target?.path.at(-1)
    const index = owner && nullIndexOf(object, indexByOf(registry, owner))
    if (index === undefined) return id
    const whole = pickTargetOf(registry, owner!, { object, drawn: object, pass: target!.pass, hasIndex: false })
    return runsWith([index], this.targets.push(whole), id)
  }
}
