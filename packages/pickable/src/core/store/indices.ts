/** Set operations on ascending lists of distinct indices. Each is linear in the lists' length. */

export type Indices = readonly number[]

/** Returns the list itself when it is already ascending. */
export function toAscending(indices: Indices): Indices {
  for (let at = 1; at < indices.length; at++) {
    if (indices[at]! <= indices[at - 1]!) return Array.from(Float64Array.from(new Set(indices)).sort())
  }
  return indices
}

export function includesIndex(indices: Indices, index: number): boolean {
  let low = 0
  let high = indices.length - 1
  while (low <= high) {
    const middle = (low + high) >>> 1
    if (indices[middle] === index) return true
    if (indices[middle]! < index) low = middle + 1
    else high = middle - 1
  }
  return false
}

export function sameIndices(a: Indices | undefined, b: Indices | undefined): boolean {
  if (a === b) return true
  return a !== undefined && b !== undefined && a.length === b.length && a.every((index, at) => index === b[at])
}

/** Keeps what is only in `held`, and of the rest what `keep` names. */
export function mergeIndices(held: Indices, given: Indices, keep: { shared: boolean; fresh: boolean }): number[] {
  const merged: number[] = []
  let at = 0
  for (const index of given) {
    while (at < held.length && held[at]! < index) merged.push(held[at++]!)
    const shared = held[at] === index
    if (shared) at++
    if (shared ? keep.shared : keep.fresh) merged.push(index)
  }
  while (at < held.length) merged.push(held[at++]!)
  return merged
}
