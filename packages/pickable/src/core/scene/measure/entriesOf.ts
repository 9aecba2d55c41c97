import type { Hit } from '../../store/hit.ts'
import type { Registry } from '../../store/registry.ts'
import { normalizeSelection } from '../../store/selection.ts'
import type { PickSelection, SelectionEntry } from '../../store/selection.ts'
import type { SelectionTarget } from '../../store/SelectionController.ts'

/** What selecting this target would select. `user` names the caller in the error. */
export function entriesOf(registry: Registry, target: SelectionTarget, user: string): PickSelection {
  const entries = [target].flat().map((one): SelectionEntry => {
    if (typeof one === 'string') return { id: one }
    if (typeof one?.id !== 'string')
      throw new TypeError(`${user} takes an id, an entry, a hit or an array of these, not ${String(one)}.`)
    const { id, indices, index } = one as SelectionEntry & Partial<Hit>
    if (indices) return { id, indices: Array.from(indices) }
    return index !== undefined && registry.get(id)?.options.indexed ? { id, indices: [index] } : { id }
  })
  return normalizeSelection(entries)
}
