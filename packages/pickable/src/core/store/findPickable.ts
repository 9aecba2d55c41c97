import type { Object3D } from 'three'
import type { PickData } from './pickData.ts'
import type { PickableRecord, Registry } from './registry.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/** A mounted Pickable. */
export interface PickableInfo {
  id: string
  data: PickData
  /** The Pickable's group. */
  object: Object3D
  parentId: string | null
}

/** Looks up a Pickable by its full id, as `usePickable` does but outside React. `null` if it is not mounted. */
export function findPickable(store: PickingStore, id: string): PickableInfo | null {
  const { registry } = internalsOf(store)
  const record = registry.get(id)
  return record ? infoOf(registry, record) : null
}

export function infoOf(registry: Registry, record: PickableRecord): PickableInfo {
  const { id, options, object } = record
  return { id, data: options.data, object, parentId: registry.pathOf(record).at(-2)?.id ?? null }
}

/** Whether a click can select the Pickable with this full id: it is mounted, `selectable` and not `disabled`. */
export function isSelectable(store: PickingStore, id: string): boolean {
  const { registry } = internalsOf(store)
  const record = registry.get(id)
  return record !== undefined && registry.selectableIn([record]) !== undefined
}
