import type { Object3D } from 'three'
import { findPickable } from './findPickable.ts'
import type { PickableInfo } from './findPickable.ts'
import { internalsOf } from './store.ts'
import type { PickingStore } from './store.ts'

/** Every mounted Pickable and Joint, in the order of the scene graph: each comes before those inside it. */
export function listPickables(store: PickingStore): PickableInfo[] {
  const { registry } = internalsOf(store)
  const roots = new Set<Object3D>()
  let count = 0
  for (const { object } of registry.records()) {
    let root = object
    while (root.parent) root = root.parent
    roots.add(root)
    count++
  }

  const list: PickableInfo[] = []
  const visit = (object: Object3D, parentId: string | null): void => {
    const owner = registry.at(object)
    const record = owner && owner !== 'through' && registry.ownsId(owner) ? owner : null
    if (record) list.push({ id: record.id, data: record.options.data, object, parentId })
    for (const child of object.children) visit(child, record ? record.id : parentId)
  }
  // The order of mounting would put children first, and move whatever remounts to the end.
  for (const root of roots) visit(root, null)
  if (list.length === count) return list

  // An object that is registered under several ids leads only to the last of them.
  const listed = new Set(list.map(({ id }) => id))
  for (const { id } of registry.records()) if (!listed.has(id)) list.push(findPickable(store, id)!)
  return list
}

/**
 * Calls the listener once after each batch of changes to what `listPickables`, `listJoints` or `isSelectable` give, but
 * not when code only moves an object to another parent. Returns the function that unsubscribes.
 */
export function subscribeToPickables(store: PickingStore, listener: () => void): () => void {
  return internalsOf(store).registry.subscribe(listener)
}

/**
 * As `subscribeToPickables`, but the listener is given the ids that have mounted, unmounted or changed since its last
 * call, so that a long list need not be read again. There may be none.
 */
export function subscribeToPickableChanges(store: PickingStore, listener: (ids: string[]) => void): () => void {
  const { registry } = internalsOf(store)
  const journal = new Set<string>()
  registry.journals.add(journal)
  const unsubscribe = registry.subscribe(() => {
    const ids = [...journal]
    journal.clear()
    listener(ids)
  })
  return () => {
    registry.journals.delete(journal)
    unsubscribe()
  }
}
