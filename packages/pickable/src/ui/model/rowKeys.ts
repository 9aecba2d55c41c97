import type { SelectionEntry } from '../../core.ts'

const SEPARATOR = '\u001f'

/** A Pickable's row goes by its id, and an item's row by that and its index. No id can pass for an item's key. */
export const rowKey = (id: string, item?: number): string =>
  item === undefined && !id.includes(SEPARATOR) ? id : `${id}${SEPARATOR}${item ?? ''}`

/** JSON escapes the separator, so a group may have any name. */
export const groupKey = (id: string, path: readonly string[]): string => `${id}${SEPARATOR}${JSON.stringify(path)}`

/** The item that was chosen last in an entry, or its only one. */
export const activeItem = ({ indices, activeIndex }: SelectionEntry): number | undefined =>
  activeIndex ?? (indices?.length === 1 ? indices[0] : undefined)

/** The key of what was chosen last in an entry. */
export const activeKey = (entry: SelectionEntry | undefined): string | undefined =>
  entry && rowKey(entry.id, activeItem(entry))

export function parseRowKey(key: string): { id: string; item?: number; path?: string[] } {
  const at = key.lastIndexOf(SEPARATOR)
  if (at < 0) return { id: key }
  const [id, item] = [key.slice(0, at), key.slice(at + 1)]
  if (item.startsWith('[')) return { id, path: JSON.parse(item) as string[] }
  return item ? { id, item: Number(item) } : { id }
}
