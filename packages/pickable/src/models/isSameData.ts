/** Also ends the walk through data that refers to itself. */
const DEEPEST = 6

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (typeof value === 'object' && !!value && Object.getPrototypeOf(value) === Object.prototype)

/** Compares plain objects and arrays by what they hold, and anything else by identity. */
export function isSameData(a: unknown, b: unknown, depth: number = 0): boolean {
  if (Object.is(a, b)) return true
  if (depth === DEEPEST || !isPlain(a) || !isPlain(b) || Array.isArray(a) !== Array.isArray(b)) return false
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isSameData(a[key], b[key], depth + 1))
}
