import { Box3 } from 'three'
import type { RegionHits } from '../../input/HitSource.ts'
import type { PickableRecord } from '../../store/registry.ts'
import type { PickSelection } from '../../store/selection.ts'
import type { HitSet } from '../HitSet.ts'
import type { PickTarget } from '../PickTarget.ts'

const INSIDE = 1
const OUTSIDE = 2
/** An attribute may hold any number. Those from here on are too few and far apart for an array. */
const FIRST_SPARSE = 2 ** 26

/** Which items of one Pickable have a part inside a region, and which outside. As a whole, it is item 0. */
export class ItemMarks {
  /** In world space, round the items that are judged by their centres once all their parts are known. */
  readonly boxes: Map<number, Box3> = new Map()
  private marks = new Uint8Array(64)
  private end = 0
  private readonly sparse = new Map<number, number>()

  isInside(index: number): boolean {
    return this.markOf(index) === INSIDE
  }

  isOutside(index: number): boolean {
    return this.markOf(index) >= OUTSIDE
  }

  mark(index: number, isInside: boolean): void {
    const mark = isInside ? INSIDE : OUTSIDE
    if (index >= FIRST_SPARSE) return void this.sparse.set(index, this.markOf(index) | mark)
    if (index >= this.end) {
      this.end = index + 1
      this.reserve(this.end)
    }
    this.marks[index]! |= mark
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
    const large = [...this.sparse.keys()].filter((index) => this.isInside(index))
    return large.length > 0 ? indices.concat(large.sort((a, b) => a - b)) : indices
  }

  private markOf(index: number): number {
    return (index >= FIRST_SPARSE ? this.sparse.get(index) : this.marks[index]) ?? 0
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
