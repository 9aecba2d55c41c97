// A pick id is the number that an ID pass writes where something shows. It means nothing outside that pass.

/** Not drawn. */
export const NO_ID: number = 0

/** In the way, but cannot be picked. */
export const OCCLUDER: number = 0xffffffff

/** Above this, an index cannot be told from another by a shader. */
const LAST_INDEX = 2 ** 31 - 2

/**
 * Ids that differ between the items of one object, as pairs of a first index and an id. The first pair starts at 0
 * and the last runs on for ever, so the size depends neither on how many items there are nor on how high an index is.
 */
export type IdRuns = Uint32Array

export type PickIds = number | IdRuns

/** Gives each of the ascending indices its own id, and all other items `others`. */
function runsFor(indices: Iterable<number>, idAt: (index: number) => number, others: number = NO_ID): IdRuns {
  const runs = [0, others]
  for (const index of indices) {
    if (index > LAST_INDEX) break
    const id = idAt(index)
    // A run that would be empty is dropped, which joins neighbours.
    if (runs.at(-2) === index) runs.length -= 2
    if (runs.at(-1) !== id) runs.push(index, id)
    if (id !== others) runs.push(index + 1, others)
  }
  return Uint32Array.from(runs)
}

/** Gives the ascending indices one id, and all other items another. */
export function runsWith(indices: Iterable<number>, id: number, others: number): IdRuns {
  return runsFor(indices, () => id, others)
}

/** From one id for each of the ascending indices. Other items get none. */
export function runsOf(indices: Iterable<number>, idAt: (index: number) => number): PickIds {
  const runs = runsFor(indices, idAt)
  return runs.length === 2 ? NO_ID : runs
}

export function idOfItem(ids: PickIds, index: number): number {
  if (typeof ids === 'number') return ids
  let low = 0
  let high = ids.length / 2 - 1
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (ids[middle * 2]! <= index) low = middle
    else high = middle - 1
  }
  return ids[low * 2 + 1]!
}

export function sameIds(a: PickIds, b: PickIds): boolean {
  if (a === b || typeof a === 'number' || typeof b === 'number') return a === b
  return a.length === b.length && a.every((id, at) => id === b[at])
}
