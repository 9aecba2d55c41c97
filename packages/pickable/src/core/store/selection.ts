import { checkEntries } from './checkEntries.ts'
import { includesIndex, mergeIndices, sameIndices, toAscending } from './indices.ts'

/** One selected Pickable, or some of its items. */
export interface SelectionEntry {
  id: string
  /** The indices of the selected items, ascending. Without them, the entry means the whole Pickable. */
  indices?: readonly number[]
  /** The index that was chosen last. */
  activeIndex?: number
}

/**
 * A list of Pickables, such as those selected, as plain JSON with one entry per id. The last entry is the "active" one.
 */
export type PickSelection = readonly SelectionEntry[]

export type SelectMode = 'replace' | 'add' | 'toggle' | 'remove'

const KEPT_INDICES = {
  add: { shared: true, fresh: true },
  toggle: { shared: false, fresh: true },
  remove: { shared: false, fresh: false },
} as const

function entryWith(id: string, indices: readonly number[], ...candidates: (number | undefined)[]): SelectionEntry {
  const activeIndex = candidates.find((index) => index !== undefined && includesIndex(indices, index))
  return activeIndex === undefined ? { id, indices } : { id, indices, activeIndex }
}

function sameEntry(a: SelectionEntry, b: SelectionEntry): boolean {
  return a === b || (a.id === b.id && a.activeIndex === b.activeIndex && sameIndices(a.indices, b.indices))
}

export function sameSelection(a: PickSelection, b: PickSelection): boolean {
  return a === b || (a.length === b.length && a.every((entry, at) => sameEntry(entry, b[at]!)))
}

function joinEntries(parts: readonly SelectionEntry[]): SelectionEntry | null {
  const whole = parts.findLast((part) => part.indices === undefined)
  if (whole) return whole
  const last = parts.at(-1)!
  const indices = toAscending(parts.length === 1 ? last.indices! : parts.flatMap((part) => part.indices!))
  if (indices.length === 0) return null
  const entry = entryWith(last.id, indices, parts.findLast((part) => part.activeIndex !== undefined)?.activeIndex)
  return entry.indices === last.indices && entry.activeIndex === last.activeIndex ? last : entry
}

/**
 * Checks entries and brings them to one per id, with ascending indices. A well-formed list is returned as it is. `user`
 * names the list in an error.
 */
export function normalizeSelection(entries: PickSelection, user: string = 'The selection'): PickSelection {
  const partsById = new Map<string, SelectionEntry[]>()
  for (const entry of checkEntries(entries, user)) {
    const parts = partsById.get(entry.id) ?? []
    parts.push(entry)
    partsById.delete(entry.id)
    partsById.set(entry.id, parts)
  }
  const joined = Array.from(partsById.values(), joinEntries).filter((entry) => entry !== null)
  return joined.length === entries.length && joined.every((entry, at) => entry === entries[at]) ? entries : joined
}

export function entriesById(selection: PickSelection): Map<string, SelectionEntry> {
  return new Map(selection.map((entry) => [entry.id, entry]))
}

function combine(
  held: SelectionEntry | undefined,
  given: SelectionEntry,
  mode: keyof typeof KEPT_INDICES,
  itemsOf: (id: string) => number[],
): SelectionEntry | null {
  if (!held) return mode === 'remove' ? null : given
  if (!given.indices) return mode === 'add' ? given : null
  // Taking items out of a whole Pickable needs to know which it has.
  const heldIndices = held.indices ?? (mode === 'add' ? [] : itemsOf(held.id))
  if (heldIndices.length === 0) return held
  const indices = mergeIndices(heldIndices, given.indices, KEPT_INDICES[mode])
  return indices.length === 0 ? null : entryWith(held.id, indices, given.activeIndex, held.activeIndex)
}

/** The selection after applying normalized entries. Whatever is unchanged keeps its identity. */
export function applySelection(
  current: PickSelection,
  given: PickSelection,
  mode: SelectMode,
  itemsOf: (id: string) => number[],
): PickSelection {
  if (mode !== 'replace' && !Object.hasOwn(KEPT_INDICES, mode)) {
    throw new TypeError(`Unknown selection mode "${mode}": use "replace", "add", "toggle" or "remove".`)
  }
  const before = entriesById(current)
  const after = mode === 'replace' ? new Map<string, SelectionEntry>() : new Map(before)
  for (const entry of given) {
    const held = before.get(entry.id)
    const combined = mode === 'replace' ? entry : combine(held, entry, mode, itemsOf)
    // Deleting first moves the entry to the end, which makes it the active one.
    if (!combined || mode !== 'remove') after.delete(entry.id)
    if (combined) after.set(entry.id, held && sameEntry(held, combined) ? held : combined)
  }
  const next = [...after.values()]
  return sameSelection(current, next) ? current : next
}
