const LONGEST_TEXT = 60
const SHAPE = 'must be an array of { id, indices? } entries'

/** A short form of any value, for an error. An object is never walked: it may be a whole scene. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value)
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value !== 'object' || value === null) return String(value)
  if (Array.isArray(value)) return 'an array'
  if (!('id' in value)) return 'an object with no id'
  const { id } = value
  if (typeof id === 'string') return `one entry, ${describeValue(id)}`
  return `an object whose id is not a string${typeof id === 'object' && id ? '' : ` but ${describeValue(id)}`}`
}

/** Names an entry in an error. */
export function placeOfEntry(user: string, at: number, id: string): string {
  return `${user}: the entry at [${at}] for ${describeValue(id)}`
}

/** Typed arrays and Sets count too. */
function isList(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && (Symbol.iterator in value || 'length' in value)
}

/** What `SelectionEntry` says, before its indices are put in order. */
interface CheckedEntry {
  id: string
  indices?: readonly number[]
  activeIndex?: number
}

function checkEntry(entry: unknown, at: number, user: string): CheckedEntry {
  const { id, indices, activeIndex } = (entry ?? {}) as Record<string, unknown>
  if (typeof id !== 'string') {
    const advice = typeof entry === 'string' ? ` Write { id: ${describeValue(entry)} }.` : ''
    throw new TypeError(`${user} ${SHAPE}, but the entry at [${at}] is ${describeValue(entry)}.${advice}`)
  }
  if (indices === undefined) return entry as CheckedEntry
  if (!isList(indices)) {
    const found = typeof indices === 'object' && indices ? 'an object' : describeValue(indices)
    throw new TypeError(
      `${placeOfEntry(user, at, id)} has ${found} as its indices; use an array such as ` +
        `[${Number.isInteger(indices) ? found : '0, 4'}], or leave indices out to mean the whole Pickable.`,
    )
  }
  const checkIndex = (index: unknown): unknown => {
    if (Number.isInteger(index) && (index as number) >= 0) return index
    throw new RangeError(
      `${placeOfEntry(user, at, id)} has the index ${describeValue(index)}; use whole numbers from 0.`,
    )
  }
  if (Array.isArray(indices)) for (const index of indices) checkIndex(index)
  // Checked while it is copied: the JSON { "length": 1e9 } would otherwise fill the memory first.
  const list: unknown[] = Array.isArray(indices) ? indices : Array.from(indices, checkIndex)
  if (typeof (activeIndex ?? 0) !== 'number') {
    throw new TypeError(
      `${placeOfEntry(user, at, id)} has the activeIndex ${describeValue(activeIndex)}; use one of its indices.`,
    )
  }
  return (list === indices ? entry : { ...(entry as object), id, indices: list }) as CheckedEntry
}

/**
 * The one check of every selection and target that an app passes in. An error starts with `user`, and names the entry
 * and the cause. An entry is copied only if its indices were another kind of list than an array.
 */
export function checkEntries(entries: unknown, user: string): CheckedEntry[] {
  if (!Array.isArray(entries)) throw new TypeError(`${user} ${SHAPE}, not ${describeValue(entries)}.`)
  return Array.from(entries, (entry, at) => checkEntry(entry, at, user))
}
