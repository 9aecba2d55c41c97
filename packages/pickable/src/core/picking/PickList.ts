import type { MeshBasicMaterial, Object3D } from 'three'
import type { IdRequest } from '../backend/Backend.ts'
import type { ListedObject, RenderList, ScenePass } from '../backend/RenderList.ts'
import { askPackages } from '../compat/packages.ts'
import { affectsOthers } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { itemKindOf } from '../items.ts'
import { idOfItem, NO_ID, OCCLUDER, runsOf, runsWith } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import { intersectRects, isEmptyRect } from '../rect.ts'
import type { Rect } from '../rect.ts'
import { buildRenderList } from '../scene/buildRenderList.ts'
import type { IdRule } from '../scene/buildRenderList.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { Proxies } from './Proxies.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { warnIfUnbounded } from './warnIfUnbounded.ts'

/** What a pick id stands for. It is fixed when the list is built, however late the ID pass is read. */
export interface PickTarget extends Pick<ResolvedHit, 'path' | 'selects' | 'pass'> {
  object: Drawable
  data: unknown
  hasIndex: boolean
  /** False for points, lines and wireframes. */
  hasNormal: boolean
}

/** Which of a target's items to leave out of an ID pass: all, none, those listed, or all but one. `null` stands for the occluders. */
export type Omission = (target: PickTarget | null) => 'all' | 'none' | ReadonlySet<number> | number

export interface PickSources {
  resources: ViewResources
  registry: Registry
  proxies: Proxies
  ownerOf(object: Object3D): Owner
}

/** The render lists for one window of a view, and the table from their pick ids back to the Pickables. */
export class PickList {
  readonly frame: ViewFrame
  readonly window: Rect
  /** Pick id 1 is the first of these. */
  readonly targets: PickTarget[] = []
  /** Each pass's camera as it was, in the order of drawing. */
  readonly cameras: Map<ScenePass, CameraSnapshot> = new Map()
  private readonly lists: RenderList[] = []
  private readonly sources: PickSources

  private constructor(sources: PickSources, frame: ViewFrame, window: Rect) {
    this.sources = sources
    this.frame = frame
    this.window = window
  }

  /** Culls the view's scenes to the window, and gives an id to each thing that is left. It draws nothing. */
  static build(sources: PickSources, frame: ViewFrame, window: Rect): PickList {
    const { renders, culler } = sources.resources
    const made = new PickList(sources, frame, window)
    for (const pass of renders.passes(frame)) {
      const part = intersectRects(window, pass.scissor)
      if (isEmptyRect(part)) continue
      const list = buildRenderList(culler, pass, part, made.ruleFor(pass))
      warnIfUnbounded(list, sources.resources)
      made.lists.push(list)
      made.cameras.set(pass, new CameraSnapshot(pass.camera))
    }
    return made
  }

  targetOf(id: number): PickTarget | undefined {
    return id === OCCLUDER ? undefined : this.targets[id - 1]
  }

  /** What to ask of the backend. With `omits`, the ID pass shows what lies behind the things left out. */
  request(omits?: Omission): IdRequest {
    const { window, sources } = this
    const without = (listed: ListedObject): ListedObject[] => {
      const ids = this.idsWithout(listed.ids, omits!)
      return ids !== NO_ID || affectsOthers(listed.object) ? [{ ...listed, ids }] : []
    }
    const lists = omits ? this.lists.map((list) => ({ ...list, objects: list.objects.flatMap(without) })) : this.lists
    return { lists, window, alphaThreshold: sources.resources.alphaThreshold }
  }

  private idsWithout(ids: PickIds, omits: Omission): PickIds {
    const omitted = (id: number): ReturnType<Omission> => (id === NO_ID ? 'all' : omits(this.targetOf(id) ?? null))
    if (typeof ids === 'number') {
      const items = omitted(ids)
      if (typeof items === 'string') return items === 'all' ? NO_ID : ids
      if (typeof items === 'number') return runsWith([items], ids, NO_ID)
      return runsWith(Uint32Array.from(items).sort(), NO_ID, ids)
    }
    // Only the runs that have an id are walked.
    const indices: number[] = []
    for (let run = 0; run < ids.length - 2; run += 2)
      for (let index = ids[run]!; ids[run + 1] && index < ids[run + 2]!; index++) indices.push(index)
    return runsOf(indices, (index) => {
      const id = idOfItem(ids, index)
      const items = omitted(id)
      if (typeof items === 'number') return items === index ? id : NO_ID
      return items === 'all' || (items !== 'none' && items.has(index)) ? NO_ID : id
    })
  }

  private ruleFor(pass: ScenePass): IdRule {
    const { resources, registry, proxies, ownerOf } = this.sources
    const { scene } = pass
    const proxyOwners = new Map<Drawable, { record: PickableRecord; object: Drawable }>()
    const idFor = (owner: Owner, object: Drawable): number => {
      if (owner === null) return OCCLUDER
      return owner === 'through' || owner.options.proxy ? NO_ID : this.addTarget(owner, object, object, pass)
    }
    const recordAt = (object: Object3D): PickableRecord | undefined => {
      const record = registry.at(object)
      return record === 'through' ? undefined : record
    }
    const rule: IdRule = {
      updatesMatrices: true,
      idsOf: (object, subset) => {
        const proxy = proxyOwners.get(object)
        if (proxy) return this.addTarget(proxy.record, proxy.object, object, pass)
        const placeholders = askPackages('placeholdersOf', object)
        if (!placeholders) return idFor(ownerOf(object), object)
        const idAt = (index: number): number =>
          placeholders[index] ? idFor(ownerOf(placeholders[index].current ?? object), object) : NO_ID
        return runsOf(subset ?? placeholders.keys(), idAt)
      },
    }
    if (registry.proxied.size === 0) return rule
    rule.proxies = {
      version: registry.proxyVersion,
      proxyOf: (object) => recordAt(object)?.options.proxy || undefined,
      shapesAt(group, frustum) {
        const record = recordAt(group)
        if (!record?.options.proxy || ownerOf(group) !== record) return []
        if (scene.matrixAutoUpdate) updateBranch(group, scene)
        return proxies.shapesOf(record, registry, resources.culler.bounds, frustum).map(({ drawn, object }) => {
          proxyOwners.set(drawn, { record, object })
          return drawn
        })
      },
    }
    return rule
  }

  private addTarget(record: PickableRecord, object: Drawable, drawn: Drawable, pass: ScenePass): number {
    const { registry } = this.sources
    const path = registry.pathOf(record)
    const selected = registry.selectableIn(path)
    const isThin =
      drawn.isPoints || drawn.isLine || drawn.isLineSegments2 || (drawn.material as MeshBasicMaterial).wireframe
    const hasIndex = itemKindOf(drawn) !== null
    return this.targets.push({
      object,
      path,
      data: record.options.data,
      selects: selected ? { record: selected, indexed: hasIndex && selected.options.indexed === true } : null,
      hasIndex,
      hasNormal: !isThin,
      pass,
    })
  }
}
