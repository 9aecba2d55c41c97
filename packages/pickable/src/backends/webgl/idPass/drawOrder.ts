import { Frustum, Matrix4, REVISION, Vector3, WebGLCoordinateSystem } from 'three'
import type { Camera, GeometryGroup, Material, MeshPhysicalMaterial } from 'three'
import type { Drawable } from '../../../core/drawables.ts'
import type { ListedObject, RenderList } from '../../../core/backend/RenderList.ts'
import { cachedSphereOf, drawsOf, isCulledByThree } from '../../shared/draws.ts'
import type { DrawVariant } from './variants/DrawVariants.ts'

/** One draw call's worth of a listed object. */
export interface Draw {
  listed: ListedObject
  material: Material
  group: GeometryGroup | null
  /** Opaque, transmissive, transparent. */
  bucket: number
  materialId: number
  z: number
  variant?: DrawVariant
}

/** three's order has changed between the releases that the peer range allows. */
function isThreeSince(revision: number): boolean {
  return Number.parseInt(REVISION, 10) >= revision
}

function variantOf(object: Drawable): number {
  if (!isThreeSince(183)) return 0
  return (object.isInstancedMesh ? 2 : 0) + (object.isSkinnedMesh ? 1 : 0)
}

function compareDraws(a: Draw, b: Draw): number {
  const first = a.listed.object
  const second = b.listed.object
  return (
    a.listed.groupOrder - b.listed.groupOrder ||
    first.renderOrder - second.renderOrder ||
    (a.bucket === 0 ? a.materialId - b.materialId || variantOf(first) - variantOf(second) || a.z - b.z : b.z - a.z) ||
    first.id - second.id
  )
}

/** The objects' draws in three's own order, which decides what is seen wherever depth does not. */
export function inDrawOrder({ scene, camera, arrayCamera, objects, isRay }: RenderList, sorted: boolean): Draw[] {
  const viewProjectionOf = (from: Camera): Matrix4 =>
    new Matrix4().multiplyMatrices(from.projectionMatrix, from.matrixWorldInverse)
  const viewProjection = viewProjectionOf(arrayCamera ?? camera)
  const frustum = new Frustum().setFromProjectionMatrix(
    viewProjectionOf(camera),
    WebGLCoordinateSystem,
    camera.reversedDepth,
  )
  const centre = new Vector3()
  const draws: Draw[] = []
  for (const listed of objects) {
    const { object } = listed
    if (!isRay && isCulledByThree(object, frustum)) continue
    const sphere = cachedSphereOf(object)
    if (sphere) centre.copy(sphere.center)
    else centre.set(0, 0, 0)
    centre.applyMatrix4(object.matrixWorld).applyMatrix4(viewProjection)
    const z = camera.reversedDepth && isThreeSince(186) ? -centre.z : centre.z

    for (const [material, group] of drawsOf(object)) {
      const bucket = (material as MeshPhysicalMaterial).transmission > 0 ? 1 : material.transparent ? 2 : 0
      const used = scene.overrideMaterial && material.allowOverride !== false ? scene.overrideMaterial : material
      draws.push({ listed, material: used, group, bucket, materialId: (material as Material & { id: number }).id, z })
    }
  }
  // r185 alone answers a reversed depth buffer by turning each sorted list round.
  const direction = camera.reversedDepth && isThreeSince(185) && !isThreeSince(186) ? -1 : 1
  return draws.sort((a, b) => a.bucket - b.bucket || (sorted ? direction * compareDraws(a, b) : 0))
}
