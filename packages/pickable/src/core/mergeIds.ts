import type { PickIds } from './pickIds.ts'

const asRuns = (ids: PickIds): ArrayLike<number> => (typeof ids === 'number' ? [0, ids] : ids)

/** Gives each item the id that `merge` makes of its two. Its time grows with the runs, not with the items. */
export function mergeIds(first: PickIds, second: PickIds, merge: (first: number, second: number) => number): PickIds {
  if (typeof first === 'number' && typeof second === 'number') return merge(first, second)
  const [a, b] = [asRuns(first), asRuns(second)]
  const runs: number[] = []
  for (let from = 0, inA = 0, inB = 0; from < Infinity;) {
    const id = merge(a[inA + 1]!, b[inB + 1]!)
    if (runs.at(-1) !== id) runs.push(from, id)
    const [nextA = Infinity, nextB = Infinity] = [a[inA + 2], b[inB + 2]]
    from = Math.min(nextA, nextB)
    if (nextA === from) inA += 2
    if (nextB === from) inB += 2
  }
  return runs.length === 2 ? runs[1]! : Uint32Array.from(runs)
}
