import { describeValue } from './checkEntries.ts'
import type { Hit } from './hit.ts'
import type { Registry } from './registry.ts'
import { normalizeSelection } from './selection.ts'
import type { PickSelection, SelectionEntry } from './selection.ts'

type SingleTarget = string | SelectionEntry | Hit
/** What `select()` takes: an id, an entry, a hit or an array of these. */
export type SelectionTarget = SingleTarget | readonly SingleTarget[]

function entryOf(registry: Registry, target: SingleTarget): SelectionEntry {
  if (typeof target === 'string') return { id: target }
  const { id, indices, activeIndex, index } = target as SelectionEntry & Partial<Hit>
  if (indices !== undefined) {
    // Any other kind of list is copied as it is checked.
    const own = Array.isArray(indices) ? indices.slice() : indices
    return activeIndex === undefined ? { id, indices: own } : { id, indices: own, activeIndex }
  }
  const record = registry.get(id)
  return index === undefined || (record && !record.options.indexed)
    ? { id }
    : { id, indices: [index], activeIndex: index }
}

/**
 * What selecting this target would select, as plain JSON that the caller cannot change afterwards. `user` names the
 * caller in an error.
 */
export function entriesOf(registry: Registry, target: SelectionTarget, user: string): PickSelection {
  const isList = Array.isArray(target)
  const entries = Array.from((isList ? target : [target]) as readonly SingleTarget[], (one, at) => {
    if (typeof one === 'string' || typeof one?.id === 'string') return entryOf(registry, one)
    const found = isList ? `but the entry at [${at}] is` : 'not'
    throw new TypeError(`${user} takes an id, an entry, a hit or an array of these, ${found} ${describeValue(one)}.`)
  })
  return normalizeSelection(entries, user)
}
