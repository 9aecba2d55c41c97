/** Also ends the walk through data that refers to itself. */
const MOST_COMPARED = 1000

/**
 * Whether two values could come from the same inline expression: nothing that can be read in them differs. What a
 * function has captured cannot be read, nor can a private field, and three gives each new object another `uuid`.
 */
export function mayBeSameData(first: unknown, second: unknown): boolean {
  const pairs: [unknown, unknown][] = [[first, second]]
  for (const [a, b] of pairs) {
    if (Object.is(a, b) || (typeof a === typeof b && (typeof a === 'function' || typeof a === 'symbol'))) continue
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
    if (ArrayBuffer.isView(a) && ArrayBuffer.isView(b)) continue
    const keys = Object.keys(a) as (keyof typeof a)[]
    if (keys.length !== Object.keys(b).length) return false
    for (const key of keys.slice(0, MOST_COMPARED - pairs.length)) if (key !== 'uuid') pairs.push([a[key], b[key]])
  }
  return true
}
