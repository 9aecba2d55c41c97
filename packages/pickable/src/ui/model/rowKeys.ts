import type { SelectionEntry } from '../../core/index.ts'

/** A control character, so that no id looks like an item's key. */
const SEPARATOR = '\u001f'

/** A Pickable's row goes by its id, and an item's row by that and its index. */
export const rowKey = (id: string, item?: number): string => (item === undefined ? id : `${id}${SEPARATOR}${item}`)

/** The key of what was chosen last in an entry. */
export const activeKey = (entry: SelectionEntry | undefined): string | undefined =>
  entry && rowKey(entry.id, entry.activeIndex)

export function parseRowKey(key: string): { id: string; item?: number } {
  const at = key.lastIndexOf(SEPARATOR)
  return at < 0 ? { id: key } : { id: key.slice(0, at), item: Number(key.slice(at + 1)) }
}
