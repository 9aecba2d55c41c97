import { Matrix4 } from 'three'
import type { InstancedMesh, Object3D } from 'three'
import { askPackages } from '../compat/packages.ts'
import type { Drawable } from '../drawables.ts'
import type { ItemMesh, Movable } from './Movable.ts'

function refreshItems(mesh: ItemMesh): void {
  const { instanceMatrix } = mesh as Partial<InstancedMesh>
  if (instanceMatrix) {
    // Ranges that are waiting would leave our items out of the upload.
    instanceMatrix.clearUpdateRanges()
    instanceMatrix.needsUpdate = true
  }
  // three culls by the sphere, and measures it again only when there is none.
  mesh.boundingSphere = null
  if (mesh.boundingBox) mesh.computeBoundingBox()
}

/** drei would do this in its next frame, unless its `frames` have run out. */
function copyPlaceholders(mesh: InstancedMesh, moved: ReadonlySet<Object3D>): void {
  mesh.updateWorldMatrix(true, false)
  const toMesh = mesh.matrixWorld.clone().invert()
  const matrix = new Matrix4()
  askPackages('placeholdersOf', mesh)?.forEach(({ current }, index) => {
    if (current && moved.has(current)) mesh.setMatrixAt(index, matrix.multiplyMatrices(toMesh, current.matrixWorld))
  })
}

/** A `<PickStatic>` measures its contents again when it hears that something has arrived in it. */
function tellStaticGroups(object: Object3D): void {
  let node = object.parent
  while (node && (node.userData.pickStatic ?? false) === false) node = node.parent
  if (node) object.parent!.dispatchEvent({ type: 'childadded', child: object })
}

/** Brings up to date whatever was worked out from where these things stood. */
export function refreshMoved(movables: readonly Movable[]): void {
  const meshes = new Set<ItemMesh>()
  const placeholders = new Set<Object3D>()
  const drawers = new Set<Drawable>()
  for (const movable of movables) {
    if (movable.slot !== undefined) {
      meshes.add(movable.object)
      continue
    }
    const { object } = movable
    object.updateWorldMatrix(true, true)
    tellStaticGroups(object)
    object.traverse((node) => {
      const mesh = askPackages('meshBehind', node)
      if (!mesh) return
      placeholders.add(node)
      drawers.add(mesh)
    })
  }
  for (const mesh of drawers as Set<InstancedMesh>) {
    copyPlaceholders(mesh, placeholders)
    meshes.add(mesh)
  }
  for (const mesh of meshes) refreshItems(mesh)
}
