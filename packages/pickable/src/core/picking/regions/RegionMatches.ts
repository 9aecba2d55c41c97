import { Box3 } from 'three'
import type { RegionHits } from '../../input/HitSource.ts'
import type { PickableRecord } from '../../store/registry.ts'
import type { PickSelection } from '../../store/selection.ts'
import type { HitSet } from '../HitSet.ts'
import type { PickTarget } from '../PickTarget.ts'

const INSIDE = 1
const OUTSIDE = 2
/** An attribute may hold any number. Above this, a float cannot tell one whole number from the next. */
const LAST_INDEX = 2 ** 24

/** Which items of one Pickable have a part inside a region, and which outside. As a whole, it is item 0. */
export class ItemMarks {
  /** In world space, round the items that are judged by their centres once all their parts are known. */
  readonly boxes: Map<number, Box3> = new Map()
  private marks = new Uint8Array(64)
  private end = 0

  isInside(index: number): boolean {
    return this.marks[index] === INSIDE
  }

  isOutside(index: number): boolean {
    return this.marks[index]! >= OUTSIDE
  }

  mark(index: number, isInside: boolean): void {
    if (index >= this.end) {
      if (index > 8 * LAST_INDEX) return
      this.end = index + 1
      this.reserve(this.end)
    }
    this.marks[index]! |= isInside ? INSIDE : OUTSIDE
  }

  reserve(count: number): void {
    if (count <= this.marks.length) return
    const longer = new Uint8Array(Math.max(count, this.marks.length * 2))
    longer.set(this.marks)
    this.marks = longer
  }

  boxOf(index: number): Box3 {
    if (!this.boxes.has(index)) this.boxes.set(index, new Box3())
    return this.boxes.get(index)!
  }

  /** Those with a part inside and none outside, ascending. */
  list(): number[] {
    const { marks, end } = this
    let count = 0
    for (let index = 0; index < end; index++) count += +(marks[index] === INSIDE)
    const indices = Array<number>(count)
    for (let index = 0, at = 0; at < count; index++) if (marks[index] === INSIDE) indices[at++] = index
    return indices
  }
}

/** What a region has been found to hold. */
export class RegionMatches implements RegionHits {
  /** When set, only what is in it too counts. */
  visible: HitSet | undefined
  private readonly found = new Map<PickableRecord, { whole: ItemMarks; items: ItemMarks }>()

  marksOf({ record, indexed }: NonNullable<PickTarget['selects']>): ItemMarks {
    if (!this.found.has(record)) this.found.set(record, { whole: new ItemMarks(), items: new ItemMarks() })
    return this.found.get(record)![indexed ? 'items' : 'whole']
  }

  /** Items win over the whole, as in a `HitSet`. */
  toSelection(keeps: (record: PickableRecord) => boolean = () => true): PickSelection {
    const { visible } = this
    return [...this.found]
      .filter(([record]) => keeps(record))
      .sort(([a], [b]) => a.numericId - b.numericId)
      .flatMap(([record, { whole, items }]): PickSelection => {
        const { id } = record
        const indices = visible ? items.list().filter((index) => visible.has(record, index)) : items.list()
        if (indices.length > 0) return [{ id, indices }]
        return whole.isInside(0) && visible?.has(record) !== false ? [{ id }] : []
      })
  }
}
