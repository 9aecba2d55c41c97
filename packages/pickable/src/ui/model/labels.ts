import type { PickableInfo } from '../../core.ts'

/** Gives the name that a panel shows for a Pickable. */
export type GetLabel = (info: PickableInfo) => string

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
