import { Box3, Matrix4, Vector2, Vector3, type InstancedMesh, type Mesh, type SkinnedMesh } from 'three'
import type { Segment } from './loops.ts'

function crossing(kept: Vector3, removed: Vector3): Vector2 {
  const share = kept.z / (kept.z - removed.z)
  return new Vector2(kept.x + share * (removed.x - kept.x), kept.y + share * (removed.y - kept.y))
}

function mayCross(mesh: Mesh, toPlane: Matrix4): boolean {
  if ((mesh as SkinnedMesh).isSkinnedMesh || mesh.morphTargetInfluences) return true
  if (!mesh.geometry.boundingBox) mesh.geometry.computeBoundingBox()
  const { min, max } = new Box3().copy(mesh.geometry.boundingBox!).applyMatrix4(toPlane)
  return min.z <= 0 && max.z > 0
}

function cutCopy(mesh: Mesh, toPlane: Matrix4, into: Segment[]): void {
  const { index, attributes } = mesh.geometry
  if (!attributes.position || !mayCross(mesh, toPlane)) return
  const { count } = attributes.position
  const placed = new Float64Array(3 * count)
  const vertex = new Vector3()
  for (let at = 0; at < count; at++)
    mesh
      .getVertexPosition(at, vertex)
      .applyMatrix4(toPlane)
      .toArray(placed, 3 * at)

  const offsetOf = (element: number): number => 3 * (index ? index.getX(element) : element)
  const isRemoved = (element: number): number => Number(placed[offsetOf(element) + 2]! > 0)
  const isMirrored = toPlane.determinant() < 0
  for (let first = 0; first + 2 < (index?.count ?? count); first += 3) {
    if ((isRemoved(first) + isRemoved(first + 1) + isRemoved(first + 2)) % 3 === 0) continue
    const corners = [0, 1, 2].map((corner) => new Vector3().fromArray(placed, offsetOf(first + corner)))
    const ends: Vector2[] = []
    for (const [at, to] of corners.entries()) {
      const from = corners.at(at - 1)!
      if (from.z > 0 && to.z <= 0) ends[Number(isMirrored)] = crossing(to, from)
      else if (from.z <= 0 && to.z > 0) ends[Number(!isMirrored)] = crossing(from, to)
    }
    if (ends[0] && ends[1]) into.push([ends[0], ends[1]])
  }
}

/** Where meshes, as they are posed, cross a plane. `worldToPlane` takes the plane to z = 0, with the cut side above. */
export function segmentsOf(meshes: readonly Mesh[], worldToPlane: Matrix4): Segment[] {
  const segments: Segment[] = []
  const instance = new Matrix4()
  for (const mesh of meshes) {
    const toPlane = worldToPlane.clone().multiply(mesh.matrixWorld)
    const copies = mesh as InstancedMesh
    if (!copies.isInstancedMesh) cutCopy(mesh, toPlane, segments)
    else {
      for (let at = 0; at < copies.count; at++) {
        copies.getMatrixAt(at, instance)
        cutCopy(mesh, instance.premultiply(toPlane), segments)
      }
    }
  }
  return segments
}
