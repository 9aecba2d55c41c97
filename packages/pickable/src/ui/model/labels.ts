import type { Item, PickableInfo } from '../../core.ts'

/** Gives the name that a panel shows for a Pickable. */
export type GetLabel = (info: PickableInfo) => string

/** Gives the name that the tree shows for an item, or `undefined` for its own label. */
export type GetItemLabel = (info: PickableInfo, index: number) => string | undefined

export const withoutScope = (id: string): string => id.slice(id.lastIndexOf('/') + 1) || id

export const isGenerated = (id: string): boolean => withoutScope(id).startsWith('~')

function textIn(data: unknown, key: string): string {
  if (typeof data !== 'object' || data === null) return ''
  try {
    const text = (data as Record<string, unknown>)[key]
    return typeof text === 'string' && text.trim() ? text : ''
  } catch {
    // A getter that throws is no reason to lose the panel.
    return ''
  }
}

export function defaultLabel({ id, data, object }: PickableInfo): string {
  const given = textIn(data, 'label') || textIn(data, 'name')
  return given || (isGenerated(id) ? '' : withoutScope(id)) || object.name || object.type
}

export function itemLabel(
  info: PickableInfo | null,
  index: number,
  item: Item | null,
  getItemLabel?: GetItemLabel,
): string {
  return (info && getItemLabel?.(info, index)) ?? (item?.label?.trim() ? item.label : `Item ${index}`)
}

/** `null` for a query with no words. */
export const wordsOf = (query: string): string[] | null => query.toLowerCase().match(/\S+/g)

export function hasWords(text: string, words: readonly string[]): boolean {
  const lower = text.toLowerCase()
  return words.every((word) => lower.includes(word))
}

/** Asks once for each `info`, which is replaced when its Pickable changes. */
export function remembering(getLabel: GetLabel): GetLabel {
  const labels = new WeakMap<PickableInfo, string>()
  return (info) => {
    if (!labels.has(info)) labels.set(info, getLabel(info))
    return labels.get(info)!
  }
}

/** With no thousands mark, which a number field would take for a decimal one in some locales. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
