import { Frustum, Matrix4, Vector3, WebGLCoordinateSystem } from 'three'
import type { Camera, GeometryGroup, Material, MeshPhysicalMaterial } from 'three'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { splitByGhost } from '../../../core/backend/splitByGhost.ts'
import { askPackages } from '../../../core/compat/packages.ts'
import { cachedSphereOf, isCulledByThree } from '../../../core/drawables.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { isThreeSince } from '../../../core/threeVersion.ts'
import { drawsOf } from '../../shared/draws.ts'
import { withoutGhostDepth } from '../../shared/ghostDepth.ts'
import type { OrderedDraw } from '../../shared/ghostDepth.ts'

/** One draw call's worth of a listed object. */
export interface Draw extends OrderedDraw {
  group: GeometryGroup | null
  /** Opaque, transmissive, transparent. */
  bucket: number
  materialId: number
  z: number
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

function compareRanks(a: readonly number[], b: readonly number[]): number {
  return a.reduce((order, rank, at) => order || rank - b[at]!, 0)
}

/** A package may have installed a sort of its own, under which its objects swap places among themselves. */
function inPackageOrder(draws: Draw[]): Draw[] {
  const byRoot = new Map<object, { at: number; draw: Draw; ranks: readonly number[] }[]>()
  draws.forEach((draw, at) => {
    const { object, groupOrder } = draw.listed
    const order = askPackages('orderOf', object)
    if (!order) return
    if (!byRoot.has(order.root)) byRoot.set(order.root, [])
    byRoot.get(order.root)!.push({ at, draw, ranks: [draw.bucket, groupOrder, object.renderOrder, ...order.ranks] })
  })
  for (const entries of byRoot.values()) {
    const sorted = [...entries].sort((a, b) => compareRanks(a.ranks, b.ranks))
    for (const [place, { at }] of entries.entries()) draws[at] = sorted[place]!.draw
  }
  return draws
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
  for (const listed of isRay ? objects : objects.flatMap(splitByGhost)) {
    const { object } = listed
    if (!isRay && isCulledByThree(object, frustum)) continue
    const sphere = cachedSphereOf(object)
    if (sphere) centre.copy(sphere.center)
    else centre.set(0, 0, 0)
    centre.applyMatrix4(object.matrixWorld).applyMatrix4(viewProjection)
    const z = camera.reversedDepth && isThreeSince(186) ? -centre.z : centre.z

    for (const [material, group] of drawsOf(object)) {
      const bucket =
        (material as MeshPhysicalMaterial).transmission > 0 ? 1 : material.transparent || listed.isGhost ? 2 : 0
      const used = scene.overrideMaterial && material.allowOverride !== false ? scene.overrideMaterial : material
      draws.push({ listed, material: used, group, bucket, materialId: (material as Material & { id: number }).id, z })
    }
  }
  // r185 alone answers a reversed depth buffer by turning each sorted list round.
  const direction = camera.reversedDepth && isThreeSince(185) && !isThreeSince(186) ? -1 : 1
  draws.sort((a, b) => a.bucket - b.bucket || (sorted ? direction * compareDraws(a, b) : 0))
  return withoutGhostDepth(inPackageOrder(draws))
}
