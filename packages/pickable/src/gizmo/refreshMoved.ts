import { Box3, Matrix4, Sphere } from 'three'
import type { BatchedMesh, InstancedMesh, Object3D } from 'three'
import { askPackages } from '../core/compat/packages.ts'
import { announceMove } from '../core/scene/culling/ContentWatch.ts'
import { refreshSkinsMovedBy } from '../core/skinBounds.ts'
import type { ItemMesh, Movable } from './Movable.ts'

function ownSphereOf(mesh: ItemMesh, slot: number, into: Sphere): Sphere {
  const batch = mesh as BatchedMesh
  if (batch.isBatchedMesh) return batch.getBoundingSphereAt(batch.getGeometryIdAt(slot), into) ?? into.makeEmpty()
  if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere()
  return into.copy(mesh.geometry.boundingSphere!)
}

function refreshItems(mesh: ItemMesh, slots: readonly number[]): void {
  const { instanceMatrix } = mesh as Partial<InstancedMesh>
  if (instanceMatrix) {
    // Ranges that are waiting would leave our items out of the upload.
    instanceMatrix.clearUpdateRanges()
    instanceMatrix.needsUpdate = true
  }
  // three culls and casts rays by these. Growing them costs less than measuring, and keeps any that the app has set.
  const { boundingSphere, boundingBox } = mesh
  const [sphere, box, matrix] = [new Sphere(), new Box3(), new Matrix4()]
  for (const slot of boundingSphere || boundingBox ? slots : []) {
    mesh.getMatrixAt(slot, matrix)
    ownSphereOf(mesh, slot, sphere).applyMatrix4(matrix)
    boundingSphere?.union(sphere)
    boundingBox?.union(sphere.getBoundingBox(box))
  }
}

/** drei would do this in its next frame, unless its `frames` have run out. Returns the slots that it has written. */
function copyPlaceholders(mesh: InstancedMesh, moved: ReadonlySet<Object3D>): number[] {
  mesh.updateWorldMatrix(true, false)
  const toMesh = mesh.matrixWorld.clone().invert()
  const matrix = new Matrix4()
  return (askPackages('placeholdersOf', mesh) ?? []).flatMap(({ current }, slot) => {
    if (!current || !moved.has(current)) return []
    mesh.setMatrixAt(slot, matrix.multiplyMatrices(toMesh, current.matrixWorld))
    return slot
  })
}

/** Brings up to date whatever was worked out from where these things stood. */
export function refreshMoved(movables: readonly Movable[]): void {
  const slotsByMesh = new Map<ItemMesh, number[]>()
  const placeholders = new Set<Object3D>()
  const drawers = new Set<InstancedMesh>()
  for (const { object, slot } of movables) {
    if (slot !== undefined) {
      if (!slotsByMesh.has(object)) slotsByMesh.set(object, [])
      slotsByMesh.get(object)!.push(slot)
      continue
    }
    object.updateWorldMatrix(true, true)
    announceMove(object)
    object.traverse((node) => {
      const mesh = askPackages('meshBehind', node)
      if (!mesh) return
      placeholders.add(node)
      drawers.add(mesh as InstancedMesh)
    })
  }
  refreshSkinsMovedBy(movables.flatMap(({ object, slot }) => (slot === undefined ? object : [])))
  for (const mesh of drawers) slotsByMesh.set(mesh, copyPlaceholders(mesh, placeholders))
  for (const [mesh, slots] of slotsByMesh) refreshItems(mesh, slots)
}
