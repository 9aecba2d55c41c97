import type { Object3D } from 'three'
import type { LookSource } from '../backend/LookPainter.ts'
import type { RenderList } from '../backend/RenderList.ts'
import { askPackages } from '../compat/packages.ts'
import { idsOfParts } from '../compat/SharedDraws.ts'
import type { SharedDraws } from '../compat/SharedDraws.ts'
import { isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { featuresOf, indexByOf } from '../store/featuresOf.ts'
import type { Features } from '../store/featuresOf.ts'
import { splitByFace } from '../scene/splitByFace.ts'
import { runsWith } from '../pickIds.ts'
import type { IdRuns, PickIds } from '../pickIds.ts'
import type { CulledObject } from '../scene/buildRenderList.ts'
import type { Registry } from '../store/registry.ts'
import type { PickSelection } from '../store/selection.ts'
import type { AnyRenderer, AnyView } from '../view.ts'
import { MaskIds } from './MaskIds.ts'

interface MaskSources {
  shared: SharedDraws
  looks: WeakMap<AnyRenderer, LookSource>
}

/** Mask ids that also know features, appearances, and the objects that a shared draw shows. */
export class ExtendedMaskIds extends MaskIds {
  private readonly view: AnyView
  private readonly shared: SharedDraws
  private readonly looks: MaskSources['looks']
  private readonly featureRuns = new Map<string, IdRuns>()
  private readonly faceParts = new WeakMap<Drawable, { stamp: unknown[]; parts: CulledObject[] }>()

  constructor(registry: Registry, selection: PickSelection, nested: boolean, view: AnyView, sources: MaskSources) {
    super(registry, selection, nested)
    this.view = view
    this.shared = sources.shared
    this.looks = sources.looks
  }

  override outlined(): Map<Drawable, PickIds> {
    const found = super.outlined()
    if (!this.mayBeShared()) return found
    // What draws a selected thing may be anywhere in the scene.
    for (const { scene } of this.view.layers()) {
      scene.traverseVisible((object) => {
        const ids = isDrawable(object) && !found.has(object) && this.sharedIdsOf(object)
        if (ids) found.set(object as Drawable, ids)
      })
    }
    return found
  }

  override refine(list: RenderList<CulledObject>, purpose: 'mask' | 'depth' = 'mask'): RenderList<CulledObject> {
    const looks = this.looks.get(this.view.renderer)
    const shown = looks ? list.objects.flatMap((listed) => looks.trim(listed, purpose)) : list.objects
    const objects = shown.flatMap((listed): CulledObject | CulledObject[] => {
      if (typeof listed.ids === 'number') return listed
      const features = this.featuresOf(listed.object)
      if (features === 'face') return this.facePartsOf(listed)
      const variable = this.shared.indexVariableOf(listed.object)
      const indexSource = features ?? (variable ? { variable } : undefined)
      return indexSource ? { ...listed, indexSource, subset: undefined } : listed
    })
    return { ...list, objects }
  }

  protected override idsOf(object: Drawable): PickIds {
    const shared = this.sharedIdsOf(object)
    if (shared !== undefined) return shared
    if (!this.featuresOf(object)) return super.idsOf(object)
    const { items, others } = this.outlinedOf(object)
    if (!items) return others
    const key = `${items.id} ${others}`
    if (!this.featureRuns.has(key)) this.featureRuns.set(key, runsWith(items.indices, items.id, others))
    return this.featureRuns.get(key)!
  }

  private mayBeShared(): boolean {
    const isShared = (object: Object3D): boolean =>
      !!askPackages('needsExtension', object) || object.children.some(isShared)
    return (
      this.shared.appAdapters.length > 0 ||
      this.selection.some(({ id }) => this.registry.get(id) && isShared(this.registry.get(id)!.object))
    )
  }

  private sharedIdsOf(drawer: Drawable): PickIds | undefined {
    const parts = this.shared.partsOf(drawer)
    if (!parts) return undefined
    const idOf = (object: Object3D): number => this.outlinedOf(this.registry.nearest(object) ? object : drawer).others
    return idsOfParts(parts, idOf, idOf(drawer))
  }

  private featuresOf(object: Drawable): Features | undefined {
    const owner = this.registry.nearest(object)
    return owner && owner !== 'through' ? featuresOf(object, indexByOf(this.registry, owner)) : undefined
  }

  /** The subsets last from frame to frame. */
  private facePartsOf(listed: CulledObject): CulledObject[] {
    const { object, ids, subset } = listed
    const stamp = [ids, subset, (object.geometry.index ?? object.geometry.attributes.position)?.count]
    let known = this.faceParts.get(object)
    if (!known?.stamp.every((value, at) => value === stamp[at])) {
      this.faceParts.set(object, (known = { stamp, parts: splitByFace(listed) }))
    }
    return known.parts.map((part) => ({ ...listed, ids: part.ids, subset: part.subset }))
  }
}
