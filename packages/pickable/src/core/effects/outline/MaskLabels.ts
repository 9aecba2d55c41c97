import type { Object3D } from 'three'
import { askPackages } from '../../compat/packages.ts'
import { itemCountOf, itemKindOf } from '../../items.ts'
import type { Drawable } from '../../drawables.ts'
import { LabelTable } from '../../gl/LabelTable.ts'
import { includesIndex } from '../../store/indices.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import { entriesById } from '../../store/selection.ts'
import type { PickSelection, SelectionEntry } from '../../store/selection.ts'
import { PER_ITEM } from './shaders.ts'

const FEW_ITEMS = 4096

export function maskLabelOf(record: PickableRecord, entry: SelectionEntry): number {
  return entry.indices ? (record.numericId | PER_ITEM) >>> 0 : record.numericId
}

/** What the selection says of one object: a label for the listed items, and one for all the rest. */
interface Claim {
  items: { label: number; indices: readonly number[] } | null
  rest: number
}

/** Gives each drawn object its label in the mask of one selection. */
export class MaskLabels {
  readonly selection: PickSelection
  readonly nested: boolean
  private readonly registry: Registry
  private readonly entries: Map<string, SelectionEntry>
  /** Built once per selection, so that long lists of indices are never walked per frame. */
  private readonly tables = new Map<string, LabelTable>()
  private readonly fewItems = new WeakMap<LabelTable, Uint32Array>()
  private readonly placeholderTables = new Map<Drawable, { table: LabelTable; listed: unknown; version: number }>()

  constructor(registry: Registry, selection: PickSelection, nested: boolean) {
    this.registry = registry
    this.selection = selection
    this.nested = nested
    this.entries = entriesById(selection)
  }

  /** 0 when no part of the object is outlined. */
  labelOf(object: Drawable): number | LabelTable {
    const placeholders = askPackages('placeholdersOf', object)
    if (placeholders) return this.placeholderTable(object, placeholders)
    const { items, rest } = this.claimOn(object)
    if ((!items && rest === 0) || askPackages('isHandle', object)) return 0
    if (!items || itemKindOf(object) === null) return rest
    const count = itemCountOf(object)
    const size = rest === 0 ? Math.min(count, items.indices.at(-1)! + 1) : count
    const key = `${items.label} ${rest} ${size}`
    let table = this.tables.get(key)
    if (!table) {
      this.tables.set(key, (table = new LabelTable(size)))
      table.labels.fill(rest)
      for (const index of items.indices) table.labels[index] = items.label
      if (rest === 0 && items.indices.length <= FEW_ITEMS) {
        this.fewItems.set(table, Uint32Array.from(items.indices.filter((index) => index < size)))
      }
    }
    return table
  }

  /** The items that a table labels, when they are few enough to be drawn on their own. */
  fewItemsIn(table: LabelTable): Uint32Array | undefined {
    return this.fewItems.get(table)
  }

  dispose(): void {
    for (const table of this.tables.values()) table.dispose()
    for (const { table } of this.placeholderTables.values()) table.dispose()
    this.tables.clear()
    this.placeholderTables.clear()
  }

  private claimOn(object: Object3D): Claim {
    const claim: Claim = { items: null, rest: 0 }
    for (let node: Object3D | null = object; node && claim.rest === 0; node = node.parent) {
      const record = this.registry.at(node)
      if (!record) continue
      if (record === 'through') break
      const entry = this.registry.ownsId(record) ? this.entries.get(record.id) : undefined
      if (entry?.indices) claim.items ??= { label: maskLabelOf(record, entry), indices: entry.indices }
      else if (entry) claim.rest = maskLabelOf(record, entry)
      if (!this.nested) break
    }
    return claim
  }

  private placeholderTable(object: Drawable, listed: readonly { current: Object3D | null }[]): LabelTable | 0 {
    const { version } = this.registry
    let known = this.placeholderTables.get(object)
    if (known?.listed !== listed || known.version !== version) {
      known?.table.dispose()
      const labels = listed.map(({ current }, index) => {
        const { items, rest } = this.claimOn(current ?? object)
        return items && includesIndex(items.indices, index) ? items.label : rest
      })
      const table = new LabelTable(labels.findLastIndex((label) => label !== 0) + 1)
      table.labels.set(labels.slice(0, table.size))
      this.placeholderTables.set(object, (known = { table, listed, version }))
    }
    return known.table.size > 0 ? known.table : 0
  }
}
