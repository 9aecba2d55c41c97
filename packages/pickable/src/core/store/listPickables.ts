import type { Object3D } from 'three'
import type { PickableInfo } from './findPickable.ts'
import type { PickableRecord } from './registry.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/** Every mounted Pickable and Joint, in the order of the scene graph: each comes before those inside it. */
export function listPickables(store: PickingStore): PickableInfo[] {
  const { registry } = internalsOf(store)
  const roots = new Set<Object3D>()
  // An object can be registered under several ids. The registry gives only the last, which owns the contents.
  const otherIds = new Map<Object3D, PickableRecord[]>()
  for (const record of registry.records()) {
    const { object } = record
    if (registry.at(object) !== record) otherIds.set(object, [...(otherIds.get(object) ?? []), record])
    let root = object
    while (root.parent) root = root.parent
    roots.add(root)
  }

  const list: PickableInfo[] = []
  const add = ({ id, options, object }: PickableRecord, parentId: string | null): string => {
    list.push({ id, data: options.data, object, parentId })
    return id
  }
  const visit = (object: Object3D, parentId: string | null): void => {
    otherIds.get(object)?.forEach((record) => add(record, parentId))
    const owner = registry.at(object)
    const innermost = owner && owner !== 'through' && registry.ownsId(owner) ? add(owner, parentId) : parentId
    for (const child of object.children) visit(child, innermost)
  }
  // The order of mounting would put children first, and move whatever remounts to the end.
  for (const root of roots) visit(root, null)
  return list
}

/**
 * Calls the listener once after each batch of changes to what `listPickables`, `listJoints` or `isSelectable` give, but
 * not when code only moves an object to another parent. Returns the function that unsubscribes.
 */
export function subscribeToPickables(store: PickingStore, listener: () => void): () => void {
  return internalsOf(store).registry.subscribe(listener)
}
