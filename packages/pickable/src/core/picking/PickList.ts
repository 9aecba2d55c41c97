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
import type { CulledObject, IdRule } from '../scene/buildRenderList.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import type { ReadSteps } from './steps.ts'
import { warnInDevelopment } from './warnings.ts'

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
  readonly lists: RenderList<CulledObject>[] = []
  /** Set when one ID pass does not tell all. */
  declare readSteps?: ReadSteps
  /** Some of its pixels show another scene. */
  declare hasPortals?: boolean

  constructor(sources: PickSources, frame: ViewFrame, window: Rect) {
    this.sources = sources
    this.frame = frame
    this.window = window
  }

  /** Culls the passes to the window, and gives an id to each thing that is left. It draws nothing. */
  build(passes: readonly ScenePass[] = this.sources.resources.renders.passes(this.frame)): this {
    for (const pass of passes) {
      const part = intersectRects(this.window, pass.scissor)
      if (isEmptyRect(part)) continue
      this.lists.push(this.listOf(pass, part, this.ruleFor(pass)))
      this.cameras.set(pass, new CameraSnapshot(pass.camera))
    }
    warnInDevelopment(this)
    return this
  }

  targetOf(id: number): PickTarget | undefined {
    return id === OCCLUDER ? undefined : this.targets[id - 1]
  }

  /** What to ask of the backend. */
  request(): IdRequest {
    return { lists: this.lists, window: this.window, alphaThreshold: this.sources.resources.alphaThreshold }
  }

  protected listOf(pass: ScenePass, part: Rect, rule: IdRule): RenderList<CulledObject> {
    return buildRenderList(this.sources.resources.culler, pass, part, rule)
  }

  protected ownerOf(object: Object3D): Owner {
    return ownerOfDrawn(this.sources.registry, object)
  }

  protected idFor(owner: Owner, object: Drawable, pass: ScenePass): number {
    if (owner === null) return OCCLUDER
    return owner === 'through' || owner.options.proxy ? NO_ID : this.addTarget(owner, object, object, pass)
  }

  protected ruleFor(pass: ScenePass): IdRule {
    return {
      updatesMatrices: true,
      idsOf: (object, subset) => {
        this.sources.registry.notice(object)
        const placeholders = askPackages('placeholdersOf', object)
        if (!placeholders) return this.idFor(this.ownerOf(object), object, pass)
        const idAt = (index: number): number =>
          placeholders[index] ? this.idFor(this.ownerOf(placeholders[index].current ?? object), object, pass) : NO_ID
        return runsOf(subset ?? placeholders.keys(), idAt)
      },
    }
  }

  protected addTarget(
    record: PickableRecord,
    object: Drawable,
    drawn: Drawable,
    pass: ScenePass,
    hasIndex: boolean = itemKindOf(drawn) !== null,
  ): number {
    const { registry } = this.sources
    const path = registry.pathOf(record)
    const selected = registry.selectableIn(path)
    const isThin =
      drawn.isPoints || drawn.isLine || drawn.isLineSegments2 || (drawn.material as MeshBasicMaterial).wireframe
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
