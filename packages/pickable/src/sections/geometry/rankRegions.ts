import type { Region } from './findRegions.ts'

const HIGHEST_RANK = 7
/** Boxes that overlap by less than this part of the smaller one's size only touch. */
const TOUCHING = 1e-4

/**
 * Where solids overlap, their caps lie in one plane. This gives each a higher rank than the larger ones that it may
 * overlap, so that a gear shows inside a housing that is modelled as one solid.
 */
export function rankRegions(regions: readonly Region[]): Map<Region, number> {
  const bySize = [...regions]
    .sort((a, b) => b.area - a.area)
    .map((region, order) => ({ region, order, under: [] as number[] }))
  const fromLeft = [...bySize].sort((a, b) => a.region.box.min.x - b.region.box.min.x)
  fromLeft.forEach((one, at) => {
    const { min, max } = one.region.box
    for (let next = at + 1; next < fromLeft.length && fromLeft[next]!.region.box.min.x < max.x; next++) {
      const other = fromLeft[next]!
      const { box } = other.region
      if (box.min.y >= max.y || box.max.y <= min.y) continue
      const [larger, smaller] = one.order < other.order ? [one, other] : [other, one]
      const overlap = Math.min(max.x - box.min.x, max.y - box.min.y, box.max.y - min.y)
      if (overlap > TOUCHING * Math.sqrt(smaller.region.area)) smaller.under.push(larger.order)
    }
  })
  const ranks: number[] = []
  for (const { under } of bySize)
    ranks.push(
      Math.min(
        HIGHEST_RANK,
        under.reduce((most, order) => Math.max(most, ranks[order]! + 1), 0),
      ),
    )
  return new Map(bySize.map(({ region }, order) => [region, ranks[order]!]))
}
