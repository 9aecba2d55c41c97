import type { RegionHits } from '../input/HitSource.ts'
import type { PickableRecord } from '../store/registry.ts'
import type { PickSelection } from '../store/selection.ts'
import type { Omitted } from './omission.ts'

/** What has been found so far: for each Pickable, whether it was met as a whole, and which of its items. */
export class HitSet implements RegionHits {
  private readonly found = new Map<PickableRecord, { whole: boolean; indices: Set<number> }>()

  /** True when this is new. */
  add(record: PickableRecord, index: number | undefined): boolean {
    const entry = this.found.get(record) ?? { whole: false, indices: new Set() }
    this.found.set(record, entry)
    if (index === undefined ? entry.whole : entry.indices.has(index)) return false
    if (index === undefined) entry.whole = true
    else entry.indices.add(index)
    return true
  }

  has(record: PickableRecord, index?: number): boolean {
    const entry = this.found.get(record)
    return !!entry && (index === undefined ? entry.whole : entry.indices.has(index))
  }

  /** What a next pass must leave out to show what lies behind. */
  omission(record: PickableRecord, byItem: boolean): Omitted {
    const entry = this.found.get(record)
    if (byItem) return entry?.indices.size ? entry.indices : 'none'
    return entry?.whole ? 'all' : 'none'
  }

  /** Items win over the whole, so that a label in an indexed point cloud does not select every point. */
  toSelection(keeps: (record: PickableRecord) => boolean = () => true): PickSelection {
    return [...this.found]
      .filter(([record]) => keeps(record))
      .sort(([a], [b]) => a.numericId - b.numericId)
      .map(([{ id }, { indices }]) =>
        indices.size > 0 ? { id, indices: Array.from(Uint32Array.from(indices).sort()) } : { id },
      )
  }
}
