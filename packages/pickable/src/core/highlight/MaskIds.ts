import type { Object3D } from 'three'
import { PER_ITEM } from '../backend/Compositor.ts'
import type { RenderList } from '../backend/RenderList.ts'
import type { Placeholder } from '../compat/PackageAdapter.ts'
import { isCap } from '../caps.ts'
import { askPackages } from '../compat/packages.ts'
import { idsOfParts } from '../compat/SharedDraws.ts'
import { affectsOthers, isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { itemCountOf, itemKindOf } from '../items.ts'
import { NO_ID, runsOf, runsWith } from '../pickIds.ts'
import type { IdRuns, PickIds } from '../pickIds.ts'
import type { CulledObject } from '../scene/buildRenderList.ts'
import { Memo } from '../scene/culling/Memo.ts'
import { splitByFace } from '../scene/splitByFace.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { featuresIn } from '../store/featuresOf.ts'
import { includesIndex } from '../store/indices.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import { entriesById } from '../store/selection.ts'
import type { PickSelection, SelectionEntry } from '../store/selection.ts'

const FEW_ITEMS = 4096

export function maskIdOf(record: PickableRecord, entry: SelectionEntry): number {
  return entry.indices ? (record.numericId | PER_ITEM) >>> 0 : record.numericId
}

/** What the selection says of one object: an id for the listed items, and one for all the others. */
interface Outlined {
  items: { id: number; indices: readonly number[] } | null
  others: number
}

/** Gives each drawn object its ids in the mask of one selection. */
export class MaskIds {
  readonly selection: PickSelection
  readonly nested: boolean
  private readonly registry: Registry
  private readonly resources: ViewResources
  private readonly entries: Map<string, SelectionEntry>
  /** Built once per selection, so that long lists of indices are never walked per frame. */
  private readonly runs = new Map<string, IdRuns>()
  private readonly fewItems = new WeakMap<IdRuns, Uint32Array>()
  private readonly placeholderIds = new Memo<PickIds>()

  private readonly faceParts = new Memo<CulledObject[]>()

  constructor(registry: Registry, resources: ViewResources, selection: PickSelection, nested: boolean) {
    this.registry = registry
    this.resources = resources
    this.selection = selection
    this.nested = nested
    this.entries = entriesById(selection)
  }

  /** Everything that has an id, shown or not. Only the selected Pickables' contents are searched, where that will do. */
  outlined(): Map<Drawable, PickIds> {
    const { sharedDraws, view } = this.resources
    const found = new Map<Drawable, PickIds>()
    let isShared = sharedDraws.appAdapters.size > 0
    for (const { id } of this.selection) {
      this.registry.get(id)?.object.traverse((node) => {
        if (askPackages('sharesDraw', node)) isShared = true
        const object = isDrawable(node) ? node : askPackages('meshBehind', node)
        const ids = object && !isCap(object) && (found.get(object) ?? this.idsOf(object))
        if (ids) found.set(object, ids)
      })
    }
    // What draws a selected thing may be anywhere in the scene.
    for (const { scene } of isShared ? view.layers() : []) {
      scene.traverseVisible((object) => {
        const ids = isDrawable(object) && this.sharedIdsOf(object)
        if (ids === NO_ID) found.delete(object as Drawable)
        else if (ids) found.set(object as Drawable, ids)
      })
    }
    for (const cut of this.resources.looks?.cuts() ?? []) {
      for (const [solid, ids] of found)
        for (const cap of cut.capsOf(solid)) if (cap.features || typeof ids === 'number') found.set(cap, ids)
    }
    return found
  }

  /** The only items that have an id, when they are few enough to be drawn on their own. */
  fewItemsOf(object: Drawable, ids: PickIds): Uint32Array | undefined {
    return typeof ids === 'number' || featuresIn(this.registry, object) ? undefined : this.fewItems.get(ids)
  }

  /** The list without what an `<Appearance>` takes out of such a pass, and with the source of each index. */
  refine(list: RenderList<CulledObject>, purpose: 'mask' | 'depth'): RenderList<CulledObject> {
    const { looks, sharedDraws } = this.resources
    const shown = looks ? list.objects.flatMap((listed) => looks.trim(listed, purpose)) : list.objects
    const needsNoIndex = ({ object, ids }: CulledObject): boolean => typeof ids === 'number' && !isCap(object)
    if (shown.every(needsNoIndex)) return { ...list, objects: shown }
    const objects = shown.flatMap((listed): CulledObject | CulledObject[] => {
      if (needsNoIndex(listed)) return listed
      const features = featuresIn(this.registry, listed.object)
      if (features === 'face') return this.facePartsOf(listed)
      const variable = sharedDraws.indexVariableOf(listed.object)
      const indexSource = features ?? (variable ? { variable } : undefined)
      return indexSource ? { ...listed, indexSource, subset: undefined } : listed
    })
    return { ...list, objects }
  }

  private idsOf(object: Drawable): PickIds {
    const placeholders = askPackages('placeholdersOf', object)
    if (placeholders) return this.idsOfPlaceholders(object, placeholders)
    const { items, others } = this.outlinedOf(object)
    if ((!items && others === NO_ID) || askPackages('isHandle', object)) return NO_ID
    if (!items) return others
    if (featuresIn(this.registry, object)) return this.runsFor(items, others)
    if (itemKindOf(object) === null) return others
    const runs = this.runsFor(items, others)
    // When the first run holds every item, the shader need not search. A hook or a buffer may draw more than are counted.
    const isCounted = !affectsOthers(object) && !object.geometry.indirect
    return isCounted && runs[2]! >= (itemCountOf(object) || Infinity) ? runs[1]! : runs
  }

  private runsFor({ id, indices }: NonNullable<Outlined['items']>, others: number): IdRuns {
    const key = `${id} ${others}`
    const known = this.runs.get(key)
    if (known) return known
    const runs = runsWith(indices, id, others)
    this.runs.set(key, runs)
    if (others === NO_ID && indices.length <= FEW_ITEMS)
      this.fewItems.set(runs, Uint32Array.from(indices.filter((index) => index < 2 ** 32)))
    return runs
  }

  private outlinedOf(object: Object3D): Outlined {
    const outlined: Outlined = { items: null, others: NO_ID }
    for (let node: Object3D | null = object; node && outlined.others === NO_ID; node = node.parent) {
      const record = this.registry.at(node)
      if (!record) continue
      if (record === 'through') break
      const entry = this.registry.ownsId(record) ? this.entries.get(record.id) : undefined
      if (entry?.indices) outlined.items ??= { id: maskIdOf(record, entry), indices: entry.indices }
      else if (entry) outlined.others = maskIdOf(record, entry)
      if (!this.nested) break
    }
    return outlined
  }

  private idsOfPlaceholders(object: Drawable, listed: readonly Placeholder[]): PickIds {
    return this.placeholderIds.get(object, [listed, this.registry.version], () =>
      runsOf(listed.keys(), (index) => {
        const { items, others } = this.outlinedOf(listed[index]!.current ?? object)
        return items && includesIndex(items.indices, index) ? items.id : others
      }),
    )
  }

  private sharedIdsOf(drawer: Drawable): PickIds | undefined {
    const parts = this.resources.sharedDraws.partsOf(drawer)
    if (!parts) return undefined
    const idOf = (object: Object3D): number => this.outlinedOf(this.registry.nearest(object) ? object : drawer).others
    return idsOfParts(parts, idOf, idOf(drawer))
  }

  /** The subsets last from frame to frame. */
  private facePartsOf(listed: CulledObject): CulledObject[] {
    const { object, ids, subset } = listed
    const stamp = [ids, subset, (object.geometry.index ?? object.geometry.attributes.position)?.count]
    const parts = this.faceParts.get(object, stamp, () => splitByFace(listed))
    return parts.map((part) => ({ ...listed, ids: part.ids, subset: part.subset }))
  }
}
