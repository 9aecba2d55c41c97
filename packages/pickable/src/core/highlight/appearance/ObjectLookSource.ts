import type { Object3D } from 'three'
import type { ItemSource, Look, LookSource, ObjectLooks } from '../../backend/LookPainter.ts'
import type { ListedObject } from '../../backend/RenderList.ts'
import { askPackages } from '../../compat/packages.ts'
import { idsOfParts } from '../../compat/SharedDraws.ts'
import type { SharedDraws } from '../../compat/SharedDraws.ts'
import { affectsOthers } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { itemKindOf } from '../../items.ts'
import { idOfItem, NO_ID, runsOf } from '../../pickIds.ts'
import type { PickIds } from '../../pickIds.ts'
import { Memo } from '../../scene/culling/Memo.ts'
import { featuresIn } from '../../store/featuresOf.ts'
import type { Registry } from '../../store/registry.ts'
import { AS_MADE } from './LookResolver.ts'
import type { LookResolver } from './LookResolver.ts'
import { mergeIds } from './mergeIds.ts'
import type { Rules } from './Rules.ts'

/** Which looks have no part in each kind of pass. A ghost writes no depth, so it dims no outline. */
const LEFT_OUT = {
  pick: (look: Look): boolean => look.hidden || look.pickThrough,
  mask: (look: Look): boolean => look.hidden,
  depth: (look: Look): boolean => look.hidden || look.opacity < 1,
}

const sameIds = (a: PickIds, b: PickIds): boolean =>
  typeof a === 'number' || typeof b === 'number' ? a === b : a.length === b.length && a.every((id, at) => id === b[at])

/** Tells the looks of each drawn object, whichever way it numbers its items and whomever it draws for. */
export class ObjectLookSource implements LookSource {
  private readonly registry: Registry
  private readonly rules: Rules
  private readonly shared: SharedDraws
  private readonly placeholderIds = new Memo<PickIds>()
  private readonly partIds = new WeakMap<Drawable, PickIds>()
  /** The same runs from frame to frame keep their textures. */
  private readonly trimmed = { pick: new Memo<PickIds>(), mask: new Memo<PickIds>(), depth: new Memo<PickIds>() }

  constructor(registry: Registry, rules: Rules, shared: SharedDraws) {
    this.registry = registry
    this.rules = rules
    this.shared = shared
  }

  revision(): number {
    this.rules.resolver()
    return this.rules.revision
  }

  looksOf(object: Drawable, place: Object3D = object): ObjectLooks | undefined {
    const resolver = this.rules.resolver()
    const looks = resolver.describe(
      (place === object ? this.idsOfOthers(object, resolver) : undefined) ??
        resolver.idsAt(place, () => !!this.itemSourceOf(object, place)),
    )
    return looks && !askPackages('isHandle', object) ? looks : undefined
  }

  itemSourceOf(object: Drawable, place: Object3D = object): ItemSource | undefined {
    const features = featuresIn(this.registry, object, place)
    const variable = this.shared.indexVariableOf(object)
    return features ?? (variable ? { variable } : itemKindOf(object) ? 'items' : undefined)
  }

  upcomingOf(object: Drawable): readonly ('solid' | 'ghost')[] {
    const { upcoming } = this.rules
    const canBeHovered =
      upcoming.length > 0 &&
      (this.registry.nearest(object) || askPackages('placeholdersOf', object) || this.shared.partsOf(object))
    return canBeHovered ? upcoming : []
  }

  trim<Listed extends ListedObject>(listed: Listed, purpose: keyof typeof LEFT_OUT, place?: Object3D): Listed[] {
    const { object } = listed
    const looks = this.looksOf(object, place)
    if (!looks) return [listed]
    if (!looks.hasSolid && !looks.hasGhosts) return []
    const ids = this.trimmed[purpose].get(object, [listed.ids, looks], () =>
      mergeIds(listed.ids, looks.ids, (id, look) => (LEFT_OUT[purpose](looks.palette[look]!) ? NO_ID : id)),
    )
    return ids !== NO_ID || affectsOthers(object) ? [{ ...listed, ids }] : []
  }

  /** For an object that draws on behalf of others, each of which has a place of its own in the scene. */
  private idsOfOthers(drawer: Drawable, resolver: LookResolver): PickIds | undefined {
    const placeholders = askPackages('placeholdersOf', drawer)
    if (placeholders) {
      return this.placeholderIds.get(drawer, [placeholders, resolver], () =>
        runsOf(placeholders.keys(), (at) =>
          idOfItem(
            resolver.idsAt(placeholders[at]!.current ?? drawer, () => true),
            at,
          ),
        ),
      )
    }
    const parts = this.shared.partsOf(drawer)
    if (!parts) return undefined
    const idOf = (object: Object3D): number =>
      resolver.idsAt(this.registry.nearest(object) ? object : drawer, () => false) as number
    const [before = AS_MADE, ids] = [this.partIds.get(drawer), idsOfParts(parts, idOf, idOf(drawer))]
    if (sameIds(before, ids)) return before
    resolver.forget(before)
    this.partIds.set(drawer, ids)
    return ids
  }
}
