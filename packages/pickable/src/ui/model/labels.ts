import type { Item, PickableInfo } from '../../core.ts'
import { defaultItemLabel } from '../../core/store/labels.ts'

export { defaultLabel, isGenerated, withoutScope } from '../../core/store/labels.ts'

/** Gives the name that a panel shows for a Pickable. */
export type GetLabel = (info: PickableInfo) => string

/** Gives the name that the tree shows for an item, or `undefined` for its own label. */
export type GetItemLabel = (info: PickableInfo, index: number) => string | undefined

export function itemLabel(
  info: PickableInfo | null,
  index: number,
  item: Item | null,
  getItemLabel?: GetItemLabel,
): string {
  return (info && getItemLabel?.(info, index)) ?? defaultItemLabel(item, index)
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
