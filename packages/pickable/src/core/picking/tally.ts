import type { PickableRecord } from '../store/registry.ts'
import type { PickSelection } from '../store/selection.ts'
import type { Area } from './shapes.ts'
import type { Slot, Survey } from './Survey.ts'

/** What has been found so far: for each Pickable, whether it was met as a whole, and which of its items. */
export class Tally {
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

  /** What a next pass must leave out to show what lies behind. */
  omission(record: PickableRecord, byItem: boolean): boolean | ReadonlySet<number> {
    const entry = this.found.get(record)
    if (!entry) return false
    return byItem ? entry.indices.size > 0 && entry.indices : entry.whole
  }

  /** Adds everything selectable inside the area. True when any of it is new. */
  addArea(survey: Survey, area: Area, texels: Uint32Array): boolean {
    let grew = false
    let lastLabel = 0
    let lastIndex = 0
    for (const [start, end] of area.runs) {
      for (let at = start * 4; at < end * 4; at += 4) {
        if (texels[at] === lastLabel && texels[at + 1] === lastIndex) continue
        lastLabel = texels[at]!
        lastIndex = texels[at + 1]!
        const selects: Slot['selects'] | undefined = survey.slotOf(lastLabel)?.selects
        if (selects && this.add(selects.record, selects.indexed ? lastIndex : undefined)) grew = true
      }
    }
    return grew
  }

  /** Items win over the whole, so that a label in an indexed point cloud does not select every point. */
  toSelection(keeps: (record: PickableRecord) => boolean = () => true): PickSelection {
    return [...this.found]
      .filter(([record]) => keeps(record))
      .toSorted(([a], [b]) => a.numericId - b.numericId)
      .map(([{ id }, { indices }]) =>
        indices.size > 0 ? { id, indices: Array.from(Uint32Array.from(indices).toSorted()) } : { id },
      )
  }
}
