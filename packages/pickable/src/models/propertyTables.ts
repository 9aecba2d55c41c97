import type { Object3D } from 'three'
import type { Item } from '../core/store/Item.ts'
import type { ItemData } from '../core/store/pickData.ts'

/** As much as is used of a table that 3d-tiles-renderer's `GLTFStructuralMetadataExtension` has read. */
export interface PropertyTable {
  count: number
  class: { properties?: Record<string, { semantic?: string; default?: unknown }> }
  includesData(name: string): boolean
  getPropertyValue(name: string, row: number): unknown
}

/** The tables that the plugin has left on an object. three's `clone()` keeps their fields, but not their methods. */
export function tablesOn({ userData }: Object3D): readonly PropertyTable[] | undefined {
  const metadata = userData.structuralMetadata
  return typeof metadata?.getPropertyTableData === 'function' ? metadata.tableAccessors : undefined
}

/** Reads each row as an item, when it is asked for. */
export function rowReader(table: PropertyTable): (row: number) => Item | undefined {
  const { properties = {} } = table.class
  // The plugin would make up a zero for a property of the class that this table leaves out.
  const names = Object.keys(properties).filter(
    (name) => table.includesData(name) || properties[name]!.default !== undefined,
  )
  const labelName =
    names.find((name) => properties[name]!.semantic === 'NAME') ?? names.find((name) => name.toLowerCase() === 'name')
  return (row) => {
    if (!Number.isInteger(row) || row < 0 || row >= table.count) return undefined
    const values = Object.fromEntries(names.map((name) => [name, table.getPropertyValue(name, row)]))
    const label = labelName === undefined ? '' : String(values[labelName] ?? '')
    const data = values as ItemData
    return label ? { label, data } : { data }
  }
}
