import type { Object3D } from 'three'
import type { ScenePass } from '../backend/RenderList.ts'
import { isCap } from '../caps.ts'
import type { Cap } from '../caps.ts'
import { portalOn } from '../compat/dreiPortals.ts'
import type { Portal } from '../compat/dreiPortals.ts'
import { askPackages } from '../compat/packages.ts'
import { idsOfParts } from '../compat/SharedDraws.ts'
import type { Drawable } from '../drawables.ts'
import { itemKindOf } from '../items.ts'
import { idOfItem, NO_ID, OCCLUDER, runsOf, runsWith } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { featuresOf, indexByOf, nullIndexOf } from '../store/featuresOf.ts'
import type { Features } from '../store/featuresOf.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import { pickTargetOf, portalTargetOf } from './PickTarget.ts'
import type { PickTarget } from './PickTarget.ts'
import { warnOfIndexBy } from './warnings.ts'

/** An index that no list of features has. */
const NO_FEATURE = 2 ** 31 - 1

/** Gives out the pick ids of one query, and keeps what each stands for. */
export class TargetTable {
  /** Pick id 1 is the first of these. */
  readonly targets: PickTarget[] = []
  /** Filled only with `opensPortals`. */
  readonly portals: Map<PickTarget, Portal> = new Map()
  /** Some of the objects show another scene. */
  hasPortals: boolean = false
  readonly features: Map<Drawable, Features> = new Map()
  /** For each shape of a proxy: its Pickable, and the object that a hit names. */
  readonly proxyOwners: Map<Drawable, { record: PickableRecord; object: Drawable }> = new Map()

  private readonly sources: { resources: ViewResources; registry: Registry }
  private readonly ownerOf: (object: Object3D) => Owner
  private readonly opensPortals: boolean

  constructor(sources: TargetTable['sources'], ownerOf: TargetTable['ownerOf'], opensPortals: boolean = false) {
    this.sources = sources
    this.ownerOf = ownerOf
    this.opensPortals = opensPortals
  }

  targetOf(id: number): PickTarget | undefined {
    return id === OCCLUDER ? undefined : this.targets[id - 1]
  }

  idsOf(object: Drawable, subset: Uint32Array | undefined, pass: ScenePass): PickIds {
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
    if (!portal || !this.opensPortals) return id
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
