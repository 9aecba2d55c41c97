import type { BatchedMesh, InstancedBufferGeometry, InstancedMesh, LineSegments } from 'three'
import { askPackages } from './compat/packages.ts'
import type { Drawable } from './drawables.ts'

// An item is one instance, batch item or point of an object.

/** What `Hit.index` counts in an object. */
export type ItemKind = 'instance' | 'batch' | 'point'

export function itemKindOf(object: Drawable): ItemKind | null {
  if (object.isBatchedMesh) return 'batch'
  if (object.isInstancedMesh) return 'instance'
  // With a node material, any mesh or sprite is drawn `count` times. Otherwise that member is the app's own.
  if ((object as InstancedMesh).count > 1 && 'isNodeMaterial' in object.material) return 'instance'
  if ((object.geometry as InstancedBufferGeometry).isInstancedBufferGeometry) {
    return askPackages('isOneThing', object) ? null : 'instance'
  }
  return object.isPoints ? 'point' : null
}

/** One more than the highest index that the object can give. */
export function itemCountOf(object: Drawable): number {
  const kind = itemKindOf(object)
  if (kind === null) return 0
  if (kind === 'batch') return (object as BatchedMesh).maxInstanceCount
  if (kind === 'point') return object.geometry.attributes.position?.count ?? 0
  if (!(object.geometry as InstancedBufferGeometry).isInstancedBufferGeometry || object.isInstancedMesh)
    return askPackages('instanceCountOf', object) ?? (object as InstancedMesh).count
  let count = (object.geometry as InstancedBufferGeometry).instanceCount
  if (Number.isFinite(count)) return count
  count = 0
  for (const attribute of Object.values(object.geometry.attributes)) {
    const source = ('data' in attribute ? attribute.data : attribute) as { count: number; meshPerAttribute?: number }
    count = Math.max(count, source.count * (source.meshPerAttribute ?? 0))
  }
  return count
}

/** The corners of each primitive; 0 for loops and sprites, which cannot be drawn in parts. */
export function cornersOf(object: Drawable): number {
  return object.isMesh ? 3 : object.isPoints ? 1 : object.isLine && !('isLineLoop' in object) ? 2 : 0
}

/** How far apart primitives start. The segments of a strip share their ends. */
export function stepOf(object: Drawable): number {
  return object.isLine && !(object as LineSegments).isLineSegments ? 1 : cornersOf(object)
}
