import type { Object3D } from 'three'
import { planesOf } from '../../backend/Cut.ts'
import type { Cut } from '../../backend/Cut.ts'
import type { ItemSource, LookSource, TrimOptions } from '../../backend/LookPainter.ts'
import { AS_MADE, groupingOf, ObjectLooks, sameCuts } from '../../backend/ObjectLooks.ts'
import type { Look } from '../../backend/ObjectLooks.ts'
import type { ListedObject } from '../../backend/RenderList.ts'
import { isCap } from '../../caps.ts'
import { askPackages } from '../../compat/packages.ts'
import { idsOfParts } from '../../compat/SharedDraws.ts'
import type { SharedDraws } from '../../compat/SharedDraws.ts'
import { affectsOthers, changesStencil, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { itemKindOf } from '../../items.ts'
import { mergeIds } from '../../mergeIds.ts'
import { NO_ID, runsOf, sameIds } from '../../pickIds.ts'
import type { PickIds } from '../../pickIds.ts'
import { Memo, sameStamp } from '../../scene/culling/Memo.ts'
import { featuresIn } from '../../store/featuresOf.ts'
import type { Registry } from '../../store/registry.ts'
import { LookResolver } from './LookResolver.ts'
import type { Rules } from './Rules.ts'

/** Which looks have a part in each kind of pass. A ghost writes no depth, so it dims no outline. */
const TAKES_PART = {
  pick: (look: Look): boolean => !look.hidden && !look.pickThrough,
  mask: (look: Look): boolean => !look.hidden,
  depth: (look: Look): boolean => !look.hidden && look.opacity === 1,
}

/** The ids of the items that the mask has, with `NO_ID` for the others. */
function masked(memo: Memo<PickIds>, object: Drawable, ids: PickIds, mask: PickIds): PickIds {
  if (typeof mask === 'number') return mask ? ids : NO_ID
  return memo.get(object, [ids, mask], () => mergeIds(ids, mask, (id, isIn) => (isIn ? id : NO_ID)))
}

/** Tells the looks of each drawn object, whichever way it numbers its items and whomever it draws for. */
export class ObjectLookSource implements LookSource {
  private readonly registry: Registry
  private readonly rules: Rules
  private readonly shared: SharedDraws
  private readonly resolver: LookResolver
  private readonly ofPlaceholders = new Memo<ObjectLooks | undefined>()
  private readonly ofDrawers = new WeakMap<Drawable, ObjectLooks>()
  /** The same runs from frame to frame keep their textures. */
  private readonly trimmed = {
    pick: new Memo<PickIds>(),
    mask: new Memo<PickIds>(),
    depth: new Memo<PickIds>(),
    solid: new Memo<PickIds>(),
    ghosts: new Memo<PickIds>(),
  }

  private readonly cutApart: Record<string, Memo<PickIds>[]> = {}

  constructor(registry: Registry, rules: Rules, shared: SharedDraws) {
    this.registry = registry
    this.rules = rules
    this.shared = shared
    this.resolver = new LookResolver(registry, rules)
  }

  revision(): number {
    this.rules.checkOrder()
    return this.rules.sync()
  }

  cuts(): readonly Cut[] {
    return this.rules.cuts()
  }

  looksOf(object: Drawable, place: Object3D = object): ObjectLooks | undefined {
    if (isCap(object)) {
      const { solid, features } = object
      return features ? this.looksOf(solid) : this.resolver.looksAt(solid, solid, () => false)
    }
    const ofOthers = place === object ? this.looksOfOthers(object) : null
    const looks =
      ofOthers === null ? this.resolver.looksAt(place, object, () => !!this.itemSourceOf(object, place)) : ofOthers
    return looks && !askPackages('isHandle', object) ? looks : undefined
  }

  itemSourceOf(object: Drawable, place: Object3D = object): ItemSource | undefined {
    const features = featuresIn(this.registry, object, place)
    const variable = this.shared.indexVariableOf(object)
    return features ?? (variable ? { variable } : itemKindOf(object) ? 'items' : undefined)
  }

  upcomingOf(object: Drawable): readonly ('solid' | 'ghost')[] {
    const upcoming = this.rules.upcoming()
    const canBeHovered =
      upcoming.length > 0 &&
      (this.registry.nearest(object) || askPackages('placeholdersOf', object) || this.shared.partsOf(object))
    return canBeHovered ? upcoming : []
  }

  trim<Listed extends ListedObject>(
    listed: Listed,
    purpose: keyof typeof TAKES_PART,
    { place, isLive }: TrimOptions = {},
  ): Listed[] {
    const { object } = listed
    const looks = this.looksOf(object, place)
    if (!looks) return [listed]
    if (!looks.hasSolid && !looks.hasGhosts) return []
    const trimmed = this.withoutItems(listed, looks, purpose)
    if (!looks.hasCuts) return trimmed
    return trimmed.flatMap((one) =>
      looks.cutGroups.flatMap((cuts, group) => {
        const memo = ((this.cutApart[purpose] ??= [])[group] ??= new Memo())
        const ids = masked(
          memo,
          object,
          one.ids,
          looks.where((look) => sameCuts(look.cuts, cuts)),
        )
        if (ids === NO_ID && (one.ids !== NO_ID || group > 0)) return []
        return { ...one, ids, cut: cuts.length > 0 ? { planes: planesOf(cuts, object, isLive), group } : undefined }
      }),
    )
  }

  private withoutItems<Listed extends ListedObject>(
    listed: Listed,
    looks: ObjectLooks,
    purpose: keyof typeof TAKES_PART,
  ): Listed[] {
    const { object } = listed
    const { trimmed } = this
    const ids = masked(trimmed[purpose], object, listed.ids, looks.where(TAKES_PART[purpose]))
    if (ids === NO_ID) return affectsOthers(object) ? [{ ...listed, ids }] : []
    if (purpose !== 'pick' || !looks.hasGhosts) return [{ ...listed, ids }]
    const ghostsApart = (left: PickIds): ReturnType<NonNullable<ListedObject['ghostsApart']>> => {
      const [solid, ghosts] = [looks.where(({ opacity }) => opacity === 1), looks.where(({ opacity }) => opacity < 1)]
      const solidIds = masked(trimmed.solid, object, left, solid)
      const staysInPlace = solidIds !== NO_ID || materialsOf(object).some(changesStencil)
      return { solid: staysInPlace ? solidIds : undefined, ghosts: masked(trimmed.ghosts, object, left, ghosts) }
    }
    return [{ ...listed, ids, ghostsApart }]
  }

  /** Frees what is kept for rules that have all gone. */
  forget(): void {
    this.resolver.forget()
  }

  /** For an object that draws on behalf of others, each of which has a place of its own in the scene. Else `null`. */
  private looksOfOthers(drawer: Drawable): ObjectLooks | undefined | null {
    const { resolver, registry } = this
    const placeholders = askPackages('placeholdersOf', drawer)
    if (placeholders) {
      const lookAt = (at: number): Look | undefined =>
        resolver.looksAt(placeholders[at]!.current ?? drawer, drawer, () => true)?.at(at)
      return this.ofPlaceholders.get(drawer, [placeholders, this.rules.sync()], () =>
        this.gathered(drawer, (placeOf) => runsOf(placeholders.keys(), (at) => placeOf(lookAt(at)))),
      )
    }
    const parts = this.shared.partsOf(drawer)
    if (!parts) return null
    return this.gathered(drawer, (placeOf) => {
      const idOf = (object: Object3D): number =>
        placeOf(resolver.looksAt(registry.nearest(object) ? object : drawer, drawer, () => false)?.whole)
      return idsOfParts(parts, idOf, idOf(drawer))
    })
  }

  /** `number` gives each item the place of its look. The result is the last one, unless that differs. */
  private gathered(drawer: Drawable, number: (placeOf: (look?: Look) => number) => PickIds): ObjectLooks | undefined {
    const places = new Map<Look, number>([[AS_MADE, 0]])
    const ids = number((look = AS_MADE) => places.get(look) ?? places.set(look, places.size).get(look)!)
    if (ids === 0) return undefined
    const all = [...places.keys()]
    const [palette, groups] = typeof ids === 'number' ? [[all[ids]!], 0] : [all, ids]
    const before = this.ofDrawers.get(drawer)
    const many =
      before && sameIds(before.many.ids, groups) && before.many.count === palette.length ? before.many : undefined
    if (many && sameStamp(before!.palette, palette)) return before
    this.ofDrawers.set(drawer, new ObjectLooks(palette, many ?? groupingOf(groups, palette.length)))
    return this.ofDrawers.get(drawer)
  }
}
