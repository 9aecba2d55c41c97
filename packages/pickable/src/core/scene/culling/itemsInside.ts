import type { SkinnedMesh } from 'three'
import type { BoxList } from './boxes.ts'
import { outsideOf } from './planes.ts'

/** Gives runs of items, among which are all that may touch the planes' inside. Only a skin needs its mesh and morph. */
export type ClusterSearch = (planes: Float64Array, mesh?: SkinnedMesh, morph?: number) => Iterable<Uint32Array>

/**
 * The items that may touch the planes' inside, ascending; `null` once there are more than `most`. Only those in `runs`
 * are tested, if it is given. With no planes, all of those are kept.
 */
export function itemsInside(
  items: BoxList,
  runs: Iterable<Iterable<number>> | undefined,
  planes: Float64Array | null,
  most: number,
): Uint32Array | null {
  const kept = new Set<number>()
  const box = new Float64Array(6)
  const keeps = (item: number): boolean => {
    if (planes) items.boxAt(item, box)
    return (planes && outsideOf(planes, box, 0)) || kept.add(item).size <= most
  }
  if (runs) {
    for (const run of runs) for (const item of run) if (!keeps(item)) return null
  } else {
    for (let item = 0; (item = items.nextBetween?.(planes!, item) ?? item) < items.count; item++)
      if (!keeps(item)) return null
  }
  return Uint32Array.from(kept).sort()
}
