/** Where an index is in an ascending list, or -1. */
export function positionOf(indices: readonly number[], index: number): number {
  let [low, high] = [0, indices.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (indices[middle]! < index) low = middle + 1
    else high = middle
  }
  return indices[low] === index ? low : -1
}
