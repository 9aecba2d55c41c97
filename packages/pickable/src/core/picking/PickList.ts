import type { Camera, Object3D } from 'three'
import type { IdRequest } from '../backend/IdBuffer.ts'
import type { RenderList, ScenePass } from '../backend/RenderList.ts'
import { isCap } from '../caps.ts'
import type { Drawable } from '../drawables.ts'
import { OCCLUDER } from '../pickIds.ts'
import { intersectRects, isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import { buildRenderList } from '../scene/buildRenderList.ts'
import type { CulledObject, IdRule } from '../scene/buildRenderList.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { Rewind } from '../scene/shown/Rewind.ts'
import type { ShownPass } from '../scene/shown/ShownScene.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { Features } from '../store/featuresOf.ts'
import { KeptPose } from '../store/KeptPose.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { Ignored } from './Ignored.ts'
import { listWithout } from './omission.ts'
import type { Omission } from './omission.ts'
import type { PickOptions } from './Picker.ts'
import type { PickTarget } from './PickTarget.ts'
import type { Proxies } from './Proxies.ts'
import { TargetTable } from './TargetTable.ts'
import { warnInDevelopment } from './warnings.ts'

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
  readonly table: TargetTable
  /** Each pass's camera as it was, in the order of drawing. */
  readonly cameras: Map<ScenePass, CameraSnapshot> = new Map()
  readonly lists: (RenderList<PickedObject> & ShownPass)[] = []

  /** Some of its objects are numbered by face. */
  hasFaces: boolean = false

  private readonly options: ListOptions
  private readonly ignored: Ignored | undefined
  private readonly poses = new Map<Drawable, KeptPose>()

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
    this.table = new TargetTable(sources, (object) => this.ownerOf(object), options.opensPortals)
    for (const pass of passes) {
      const part = intersectRects(window, pass.scissor)
      if (isEmptyRect(part)) continue
      this.lists.push(this.listOf(pass, part))
      this.cameras.set(pass, new CameraSnapshot(pass.camera))
    }
    warnInDevelopment(sources.resources, this.lists, this.table.targets)
  }

  targetOf(id: number): PickTarget | undefined {
    return this.table.targetOf(id)
  }

  /** Where an object was when it was listed, and whether its index counts features. */
  poseOf(object: Drawable): { pose: KeptPose; hasFeatures: boolean } {
    return { pose: this.poses.get(object) ?? new KeptPose(object), hasFeatures: this.table.features.has(object) }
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
      idsOf: (object, subset) => this.table.idsOf(object, subset, pass),
      proxies: this.proxiesIn(pass),
    })
    const objects: readonly PickedObject[] = this.withLooks(built.objects, !pass.shown)
    for (const listed of objects) {
      if (!this.isOnlyInTheWay(listed) && !isCap(listed.object))
        this.poses.set(listed.object, new KeptPose(listed.object, listed.subset))
      const features = isCap(listed.object) ? listed.object.features : this.table.features.get(listed.object)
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
        for (const { drawn, object } of shapes) this.table.proxyOwners.set(drawn, { record, object })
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
      if (items && items !== 'items') this.table.features.set(object, items as Features)
      return looks.trim(listed, 'pick', { place: this.table.proxyOwners.get(object)?.record.object, isLive })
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
}
