import { describeValue } from './checkEntries.ts'
import type { Item } from './Item.ts'
import type { PickableRecord, Registry } from './registry.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

const isText = (value: unknown): boolean => typeof value === 'string'

function faultOf(item: unknown): string | undefined {
  if (typeof item !== 'object' || Array.isArray(item)) return `${describeValue(item)}, not { label, data, group }`
  const { label, group } = item as Item
  if ('then' in item!) return 'a promise, not { label, data, group }'
  if (label !== undefined && !isText(label)) return `the label ${describeValue(label)}, not a string`
  if (group !== undefined && !(Array.isArray(group) && group.every(isText)))
    return 'a group that is not a list of strings'
  return undefined
}

/** What a Pickable's `getItem` says. One that cannot be selected follows the one that a click on it selects. */
export function itemOf(registry: Registry, record: PickableRecord, index: number): Item | null {
  const { options } = record
  const source =
    options.getItem || options.selectable !== false ? record : registry.selectableIn(registry.pathOf(record))
  try {
    const item = source?.options.getItem?.(index)
    if (item === undefined || item === null) return null
    const fault = faultOf(item)
    if (fault) throw new TypeError(`It gave ${fault}.`)
    return item
  } catch (error) {
    if (!source!.hasBadItem)
      console.error(`react-three-pickable: The getItem of Pickable "${source!.id}" failed for index ${index}.`, error)
    source!.hasBadItem = true
    return null
  }
}

/** What the `getItem` of the Pickable with this full id says of an index. `null` if it says nothing, or is not mounted. */
export function findItem(store: PickingStore, id: string, index: number): Item | null {
  const { registry } = internalsOf(store)
  const record = registry.get(id)
  return record ? itemOf(registry, record, index) : null
}
