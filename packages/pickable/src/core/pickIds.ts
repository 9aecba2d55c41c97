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

/** Gives the ascending indices one id, and all other items another. */
export function runsWith(indices: Iterable<number>, id: number, others: number): IdRuns {
  const runs = [0, others]
  for (const index of indices) {
    if (index > LAST_INDEX) break
    // A run that would be empty is dropped, which joins neighbours.
    if (runs.at(-2) === index) runs.length -= 2
    if (runs.at(-1) !== id) runs.push(index, id)
    runs.push(index + 1, others)
  }
  return Uint32Array.from(runs)
}

/** From one id for each item. Items past the end get none. */
export function runsOf(ids: readonly number[]): PickIds {
  const runs: number[] = []
  for (let index = 0; index <= ids.length; index++) {
    const id = ids[index] ?? NO_ID
    if (id !== runs.at(-1)) runs.push(index, id)
  }
  return runs.length === 2 ? NO_ID : Uint32Array.from(runs)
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
