import type { PickableInfo } from './findPickable.ts'
import type { Item } from './Item.ts'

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

export const defaultItemLabel = (item: Item | null, index: number): string =>
  item?.label?.trim() ? item.label : `Item ${index}`
