import type { MeshBasicMaterial, Object3D } from 'three'
import type { IdRequest } from '../backend/Backend.ts'
import type { RenderList, ScenePass } from '../backend/RenderList.ts'
import { askPackages } from '../compat/packages.ts'
import type { Drawable } from '../drawables.ts'
import { itemKindOf } from '../items.ts'
import { NO_ID, OCCLUDER, runsOf } from '../pickIds.ts'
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

  /** What to ask of the backend. */
  request(): IdRequest {
    return { lists: this.lists, window: this.window, alphaThreshold: this.sources.resources.alphaThreshold }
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
