import type { BatchedMesh, InstancedMesh, Object3D, SkinnedMesh } from 'three'
import { isReadable } from '../core/attributes.ts'
import { askPackages } from '../core/compat/packages.ts'
import type { Drawable } from '../core/drawables.ts'
import { itemCountOf } from '../core/items.ts'
import { isLocked } from '../core/store/isLocked.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'
import type { PickSelection, SelectionEntry } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { findJoint } from '../joints/listJoints.ts'
import { parentOf } from './Movable.ts'
import type { ItemMesh, Movable } from './Movable.ts'

export function hasItem(mesh: Drawable, index: number): boolean {
  if (!mesh.isBatchedMesh) return index < itemCountOf(mesh)
  try {
    return (mesh as BatchedMesh).getGeometryIdAt(index) >= 0
  } catch {
    // three has no public way to ask whether an item was deleted.
    return false
  }
}

/** The objects on which a click selects this Pickable. */
function objectsOf(registry: Registry, record: PickableRecord): Set<Object3D> {
  const objects = new Set([record.object])
  for (const { children } of objects) {
    for (const child of children) {
      const owner = registry.at(child)
      if (!owner || (owner !== 'through' && !registry.selectableIn([owner]))) objects.add(child)
    }
  }
  return objects
}

/** What an entry names. Points, faces and features have no transform of their own, and give nothing. */
export function movablesOf(registry: Registry, { id, indices }: SelectionEntry): Movable[] {
  const record = registry.get(id)
  if (!record) return []
  if (!indices) return [{ target: { id }, object: record.object }]
  if (record.options.indexBy) return []
  const objects = objectsOf(registry, record)
  const meshes = new Set<Drawable>()
  for (const object of objects) {
    const mesh = askPackages('meshBehind', object) ?? (object as Drawable)
    if (mesh.isBatchedMesh || (mesh.isInstancedMesh && isReadable((mesh as InstancedMesh).instanceMatrix)))
      meshes.add(mesh)
  }
  const movables: Movable[] = []
  for (const [at, mesh] of [...meshes].entries()) {
    // drei writes each instance's matrix from its placeholder, so that is what must move.
    const placeholders = askPackages('placeholdersOf', mesh)
    for (const index of indices) {
      const target = at === 0 ? { id, index } : { id, index, mesh: at }
      const placeholder = placeholders?.[index]?.current
      if (placeholder && objects.has(placeholder)) movables.push({ target, object: placeholder })
      else if (!placeholders && hasItem(mesh, index)) movables.push({ target, object: mesh as ItemMesh, slot: index })
    }
  }
  return movables
}

function contains(root: Object3D, object: Object3D | null): boolean {
  return object !== null && (object === root || contains(root, object.parent))
}

/** A skin is drawn where its bones are, wherever its own node goes. A glTF node holds its primitives directly. */
function isHeldByBones({ object }: Movable): boolean {
  return [object, ...object.children].some((node) => {
    const { skeleton, bindMode } = node as Partial<SkinnedMesh>
    return bindMode === 'attached' && skeleton?.bones[0] && !contains(object, skeleton.bones[0])
  })
}

/**
 * What a gizmo in this scene moves: nothing locked, no joint, no skin without its bones, and nothing that a moving
 * parent carries already.
 */
export function freeMovables(store: PickingStore, entries: PickSelection, scene: Object3D): Movable[] {
  const { registry } = internalsOf(store)
  const movables = entries
    .filter(({ id }) => !isLocked(store, id) && !findJoint(store, id))
    .flatMap((entry) => movablesOf(registry, entry))
    .filter((movable) => movable.slot !== undefined || !isHeldByBones(movable))
  const moving = new Set(movables.filter(({ slot }) => slot === undefined).map(({ object }) => object))
  return movables.filter((movable) => {
    let node = parentOf(movable)
    while (node && node !== scene && !moving.has(node)) node = node.parent
    return node === scene
  })
}
