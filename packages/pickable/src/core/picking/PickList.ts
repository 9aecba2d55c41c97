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
import { isShownIn } from '../scene/traverse.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { Proxies } from './Proxies.ts'
import type { ResolvedHit } from './ResolvedHit.ts'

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
      made.lists.push(buildRenderList(culler, pass, part, made.ruleFor(pass)))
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
    const left = Array.from({ length: ids.at(-2)! }, (_, index) => {
      const id = idOfItem(ids, index)
      const items = omitted(id)
      if (typeof items === 'number') return items === index ? id : NO_ID
      return items === 'all' || (items !== 'none' && items.has(index)) ? NO_ID : id
    })
    return runsOf(left)
  }

  private ruleFor(pass: ScenePass): IdRule {
    const { resources, registry, proxies, ownerOf } = this.sources
    const { scene } = pass
    const proxyOwners = new Map<Drawable, { record: PickableRecord; object: Drawable }>()
    const idFor = (owner: Owner, object: Drawable): number => {
      if (owner === null) return OCCLUDER
      return owner === 'through' || owner.options.proxy ? NO_ID : this.addTarget(owner, object, object, pass)
    }
    return {
      updatesMatrices: true,
      idsOf: (object) => {
        const proxy = proxyOwners.get(object)
        if (proxy) return this.addTarget(proxy.record, proxy.object, object, pass)
        const placeholders = askPackages('placeholdersOf', object)
        if (!placeholders) return idFor(ownerOf(object), object)
        return runsOf(placeholders.map(({ current }) => idFor(ownerOf(current ?? object), object)))
      },
      extraObjects() {
        for (const record of registry.proxied) {
          if (!isShownIn(record.object, scene) || ownerOf(record.object) !== record) continue
          if (scene.matrixAutoUpdate) updateBranch(record.object, scene)
          for (const { drawn, object } of proxies.shapesOf(record, registry, resources.culler.bounds.boxes)) {
            proxyOwners.set(drawn, { record, object })
          }
        }
        return proxyOwners.keys()
      },
    }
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
