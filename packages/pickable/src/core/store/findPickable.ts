import type { Object3D } from 'three'
import type { PickData } from './pickData.ts'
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

/** What `usePickable` gives, for a full id and outside React. `null` while no Pickable with this id is mounted. */
export function findPickable(store: PickingStore, id: string): PickableInfo | null {
  const { registry } = internalsOf(store)
  const record = registry.get(id)
  if (!record) return null
  return { id, data: record.options.data, object: record.object, parentId: registry.pathOf(record).at(-2)?.id ?? null }
}

/** Whether a click can select the Pickable with this full id: it is mounted, `selectable` and not `disabled`. */
export function isSelectable(store: PickingStore, id: string): boolean {
  const { registry } = internalsOf(store)
  const record = registry.get(id)
  return record !== undefined && registry.selectableIn([record]) !== undefined
}
