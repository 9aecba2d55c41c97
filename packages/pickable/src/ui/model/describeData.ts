import type { Object3D } from 'three'
import { counted } from './labels.ts'

export interface DataSummary {
  text: string
  /** Whether it has entries that are worth listing. */
  opens: boolean
  isRemark?: boolean
}

export interface DataEntry extends DataSummary {
  name: string
  value?: unknown
}

/** Stands in data for a value that cannot be shown. */
export class Remark {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }
}

const MAX_TEXT = 300

const clipped = (text: string): string => (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text)
const leaf = (text: string): DataSummary => ({ text: clipped(text), opens: false })

export const isList = (value: object): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))

function summaryOf(value: unknown): DataSummary {
  if (value instanceof Remark) return { ...leaf(value.text), isRemark: true }
  if (typeof value === 'function') return leaf('Function')
  if (typeof value !== 'object' || value === null) return leaf(value === '' ? '""' : String(value))
  if ((value as Object3D).isObject3D) {
    const { type, name } = value as Object3D
    return leaf(name ? `${type} “${name}”` : `${type}`)
  }
  if (value instanceof Date) return leaf(value.toJSON() ?? 'Invalid date')
  if (value instanceof Error || value instanceof RegExp || value instanceof URL) return leaf(String(value))
  if (value instanceof ArrayBuffer) return leaf(counted(value.byteLength, 'byte'))
  const size = isList(value) ? value.length : value instanceof Map || value instanceof Set ? value.size : null
  if (size !== null) return { text: counted(size, 'item'), opens: size > 0 }
  const fields = Object.keys(value).length
  return { text: counted(fields, 'field'), opens: fields > 0 }
}

/** Getters and proxies are the app's code, and may throw. */
function entryFor(name: string, read: () => unknown, within: readonly unknown[]): DataEntry {
  try {
    const value = read()
    return { name: clipped(name), value, ...(within.includes(value) ? leaf('(circular)') : summaryOf(value)) }
  } catch (error) {
    return { name: clipped(name), ...leaf(error instanceof Error ? `(threw: ${error.message})` : '(threw)') }
  }
}

/** A number takes the user's decimal mark, so that it can be typed into a field. */
export function localText({ text }: DataSummary, value: unknown, decimalMark: string): string {
  return typeof value === 'number' ? text.replace('.', decimalMark) : text
}

export const describeData = (value: unknown): DataSummary => entryFor('', () => value, [])

function* readersOf(value: object): Generator<[name: string, read: () => unknown]> {
  let at = 0
  if (isList(value)) for (let index = 0; index < value.length; index++) yield [String(index), () => value[index]]
  else if (value instanceof Map) for (const [key, item] of value) yield [describeData(key).text, () => item]
  else if (value instanceof Set) for (const item of value) yield [String(at++), () => item]
  else for (const key of Object.keys(value)) yield [key, () => (value as Record<string, unknown>)[key]]
}

/** The first entries of the last value on a path. Nothing deeper or further on is read. */
export function entriesOf(path: readonly unknown[], limit: number): { entries: DataEntry[]; more: boolean } {
  const entries: DataEntry[] = []
  try {
    for (const [name, read] of readersOf(path.at(-1) as object)) {
      if (entries.length === limit) return { entries, more: true }
      entries.push(entryFor(name, read, path))
    }
  } catch {
    entries.push({ name: '…', ...leaf('(threw)') })
  }
  return { entries, more: false }
}
