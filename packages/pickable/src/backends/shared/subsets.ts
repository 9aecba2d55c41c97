import type { BufferGeometry, GeometryGroup } from 'three'
import { bufferOf } from '../../core/attributes.ts'
import type { Attribute } from '../../core/attributes.ts'
import type { Drawable } from '../../core/drawables.ts'
import { cornersOf, stepOf } from '../../core/items.ts'
import { idOfItem } from '../../core/pickIds.ts'
import type { PickIds } from '../../core/pickIds.ts'
import type { BatchInternals } from '../../core/scene/culling/batches.ts'

// From a listed object's subset to what three needs to draw only that.

const MOST_RANGES = 128
const LEFT_OUT = { active: false, visible: false, geometryIndex: 0 }

/** Runs of elements that hold the ascending items. The smallest gaps are filled, to keep the runs few. */
export function rangesOf(object: Drawable, items: Uint32Array): GeometryGroup[] {
  const step = stepOf(object)
  const gaps = items.map((item, at) => item - (items[at - 1] ?? item)).sort()
  const filled = Math.max(1, gaps.at(-MOST_RANGES) ?? 0)
  const ranges: GeometryGroup[] = []
  items.forEach((item, at) => {
    if (at === 0 || item - items[at - 1]! > filled) ranges.push({ start: item * step, count: 0 })
    const range = ranges.at(-1)!
    range.count = item * step + cornersOf(object) - range.start
  })
  return ranges
}

/** Where a draw of the geometry starts and ends, in its index or else its vertices. */
export function elementsOf({ drawRange }: BufferGeometry, group: GeometryGroup | null): [start: number, end: number] {
  const { start, count } = group ?? drawRange
  return [Math.max(start, drawRange.start), Math.min(start + count, drawRange.start + drawRange.count)]
}

/** The triangles, segments or points of the subset that this draw of the object has. */
export function primitivesIn(object: Drawable, group: GeometryGroup | null, subset: Uint32Array): Uint32Array {
  const [corners, step] = [cornersOf(object), stepOf(object)]
  const [start, end] = elementsOf(object.geometry, group)
  return subset.filter((item) => item * step >= start && item * step + corners <= end)
}

export function isPerInstance(attribute: Attribute): boolean {
  return 'meshPerAttribute' in bufferOf(attribute)
}

/** Instances that are drawn apart are renumbered, so the shader looks up the true index and the id of each. */
export function indicesAndIdsOf(items: Uint32Array, ids: PickIds): Uint32Array {
  return new Uint32Array(items.length * 2).map((_, at) => (at & 1 ? idOfItem(ids, items[at >> 1]!) : items[at >> 1]!))
}

/** A batch's list of items, with all others switched off. */
export function onlyItems({ _instanceInfo: all = [] }: BatchInternals, subset: Uint32Array): typeof all {
  const some = all.slice(0, subset.at(-1)! + 1).fill(LEFT_OUT)
  for (const item of subset) some[item] = all[item] ?? LEFT_OUT
  return some
}
