import type { Object3D } from 'three'
import { PER_ITEM } from '../backend/Compositor.ts'
import type { RenderList } from '../backend/RenderList.ts'
import type { Placeholder } from '../compat/PackageAdapter.ts'
import { askPackages } from '../compat/packages.ts'
import { affectsOthers, isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import { itemCountOf, itemKindOf } from '../items.ts'
import { NO_ID, runsOf, runsWith } from '../pickIds.ts'
import type { IdRuns, PickIds } from '../pickIds.ts'
import type { CulledObject } from '../scene/buildRenderList.ts'
import { includesIndex } from '../store/indices.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import { entriesById } from '../store/selection.ts'
import type { PickSelection, SelectionEntry } from '../store/selection.ts'

const FEW_ITEMS = 4096

export function maskIdOf(record: PickableRecord, entry: SelectionEntry): number {
  return entry.indices ? (record.numericId | PER_ITEM) >>> 0 : record.numericId
}

/** What the selection says of one object: an id for the listed items, and one for all the others. */
export interface Outlined {
  items: { id: number; indices: readonly number[] } | null
  others: number
}

/** Gives each drawn object its ids in the mask of one selection. */
export class MaskIds {
  readonly selection: PickSelection
  readonly nested: boolean
  protected readonly registry: Registry
  private readonly entries: Map<string, SelectionEntry>
  /** Built once per selection, so that long lists of indices are never walked per frame. */
  private readonly runs = new Map<string, IdRuns>()
  private readonly fewItems = new WeakMap<IdRuns, Uint32Array>()
  private readonly placeholderIds = new WeakMap<Drawable, { ids: PickIds; listed: unknown; version: number }>()

  constructor(registry: Registry, selection: PickSelection, nested: boolean) {
    this.registry = registry
    this.selection = selection
    this.nested = nested
    this.entries = entriesById(selection)
  }

  /** Everything that has an id, shown or not. Only the selected Pickables' contents are searched. */
  outlined(): Map<Drawable, PickIds> {
    const found = new Map<Drawable, PickIds>()
    for (const { id } of this.selection) {
      this.registry.get(id)?.object.traverse((node) => {
        this.registry.notice(node)
        const object = isDrawable(node) ? node : askPackages('meshBehind', node)
        const ids = object && (found.get(object) ?? this.idsOf(object))
        if (ids) found.set(object, ids)
      })
    }
    return found
  }

  /** The only items that have an id, when they are few enough to be drawn on their own. */
  fewItemsOf(ids: PickIds): Uint32Array | undefined {
    return typeof ids === 'number' ? undefined : this.fewItems.get(ids)
  }

  /** Missing where the list can be drawn as it is. */
  refine?(list: RenderList<CulledObject>, purpose?: 'mask' | 'depth'): RenderList<CulledObject>

  protected idsOf(object: Drawable): PickIds {
    const placeholders = askPackages('placeholdersOf', object)
    if (placeholders) return this.idsOfPlaceholders(object, placeholders)
    const { items, others } = this.outlinedOf(object)
    if ((!items && others === NO_ID) || askPackages('isHandle', object)) return NO_ID
    if (!items || itemKindOf(object) === null) return others
    const key = `${items.id} ${others}`
    let runs = this.runs.get(key)
    if (!runs) {
      this.runs.set(key, (runs = runsWith(items.indices, items.id, others)))
      if (others === NO_ID && items.indices.length <= FEW_ITEMS) {
        this.fewItems.set(runs, Uint32Array.from(items.indices.filter((index) => index < 2 ** 32)))
      }
    }
    // When the first run holds every item, the shader need not search. A hook or a buffer may draw more than are counted.
    const isCounted = !affectsOthers(object) && !object.geometry.indirect
    return isCounted && runs[2]! >= (itemCountOf(object) || Infinity) ? runs[1]! : runs
  }

  protected outlinedOf(object: Object3D): Outlined {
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
    const { version } = this.registry
    let known = this.placeholderIds.get(object)
    if (known?.listed !== listed || known.version !== version) {
      const ids = listed.map(({ current }, index) => {
        const { items, others } = this.outlinedOf(current ?? object)
        return items && includesIndex(items.indices, index) ? items.id : others
      })
      this.placeholderIds.set(object, (known = { ids: runsOf(ids.keys(), (index) => ids[index]!), listed, version }))
    }
    return known.ids
  }
}
