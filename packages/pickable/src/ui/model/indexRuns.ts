/** Ascending indices as `0–4, 7, 9`, cut short after `limit` runs. */
export function indexRuns(indices: readonly number[], limit: number): string {
  const runs: string[] = []
  let at = 0
  while (at < indices.length && runs.length < limit) {
    const first = indices[at]!
    let last = first
    while (indices[++at] === last + 1) last++
    runs.push(last === first ? `${first}` : `${first}–${last}`)
  }
  return runs.join(', ') + (at < indices.length ? ', …' : '')
}
