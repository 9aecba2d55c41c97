import { checkEntries, placeOfEntry } from './checkEntries.ts'
import { normalizeSelection } from './selection.ts'
import type { PickSelection } from './selection.ts'

const USER = 'The selection'
/** Ignoring one of these would select the whole Pickable in place of a few items. */
const MISSPELT_INDICES = /^(index(es)?|indices?)$/i

function fromJson(text: string): unknown {
  try {
    // trim() also drops the byte-order mark that some editors add.
    return JSON.parse(text.trim())
  } catch (cause) {
    throw new SyntaxError(`${USER} is not valid JSON: ${(cause as Error).message}`, { cause })
  }
}

/**
 * Checks a selection from a link or a file, given as JSON text or already parsed. Returns a copy with one entry per id
 * and ascending indices, or throws an error that names the entry and the cause.
 */
export function parseSelection(value: unknown): PickSelection {
  const entries = checkEntries(typeof value === 'string' ? fromJson(value) : value, USER).map((entry, at) => {
    const { id, indices, activeIndex } = entry
    if (indices) return { id, indices: indices.slice(), ...(activeIndex !== undefined && { activeIndex }) }
    const misspelt = Object.keys(entry).find((key) => key !== 'indices' && MISSPELT_INDICES.test(key))
    if (misspelt) throw new TypeError(`${placeOfEntry(USER, at, id)} has "${misspelt}"; list its items as "indices".`)
    return { id }
  })
  return normalizeSelection(entries, USER)
}
