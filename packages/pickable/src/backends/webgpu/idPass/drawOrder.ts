import { Frustum, Matrix4, Vector3 } from 'three'
import type { GeometryGroup, Object3D } from 'three'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { splitByGhost } from '../../../core/backend/splitByGhost.ts'
import { isCulledByThree } from '../../../core/drawables.ts'
import { showsBackdrop } from '../../shared/coverage.ts'
import { drawsOf } from '../../shared/draws.ts'
import { withoutGhostDepth } from '../../shared/ghostDepth.ts'
import type { OrderedDraw } from '../../shared/ghostDepth.ts'

/** One draw call's worth of a listed object. */
export interface Draw extends OrderedDraw {
  group: GeometryGroup | null
  /** Bundles are run at the end of a pass, each on its own. -1 for what is in none. */
  bundle: number
  blended: boolean
  z: number
}

function bundleRound(object: Object3D): Object3D | null {
  return object.parent && ('isBundleGroup' in object.parent ? object.parent : bundleRound(object.parent))
}

function compareDraws(a: Draw, b: Draw): number {
  const [first, second] = [a.listed, b.listed]
  return (
    first.groupOrder - second.groupOrder ||
    first.object.renderOrder - second.object.renderOrder ||
    (a.blended ? b.z - a.z : a.z - b.z) ||
    first.object.id - second.object.id
  )
}

/** The objects' draws in this renderer's own order, which decides what is seen wherever depth does not. */
export function inDrawOrder(
  { camera, arrayCamera, objects, isRay }: RenderList,
  sorted: boolean,
  hasBundles: boolean,
): Draw[] {
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
  const frustum = new Frustum().setFromProjectionMatrix(toClip, camera.coordinateSystem, camera.reversedDepth)
  if (arrayCamera) toClip.multiplyMatrices(arrayCamera.projectionMatrix, arrayCamera.matrixWorldInverse)
  const bundles: Object3D[] = []
  const centre = new Vector3()
  const draws = (isRay ? objects : objects.flatMap(splitByGhost)).flatMap((listed): Draw[] => {
    const { object } = listed
    const bundleGroup = hasBundles ? bundleRound(object) : null
    if ('isLineLoop' in object || (!bundleGroup && !isRay && isCulledByThree(object, frustum))) return []
    if (bundleGroup && !bundles.includes(bundleGroup)) bundles.push(bundleGroup)
    const bundle = bundleGroup ? bundles.indexOf(bundleGroup) : -1
    const sphere = object.isSprite ? null : object.geometry.boundingSphere
    const { z } = (sphere ? centre.copy(sphere.center) : centre.set(0, 0, 0))
      .applyMatrix4(object.matrixWorld)
      .applyMatrix4(toClip)
    return drawsOf(object).map(([material, group]) => {
      const blended = material.transparent || showsBackdrop(material) || !!listed.isGhost
      return { listed, material, group, bundle, blended, z: camera.reversedDepth ? -z : z }
    })
  })
  // three does not sort inside a bundle.
  const inOrder = (a: Draw, b: Draw): number => (sorted && a.bundle < 0 ? compareDraws(a, b) : 0)
  draws.sort((a, b) => a.bundle - b.bundle || Number(a.blended) - Number(b.blended) || inOrder(a, b))
  return withoutGhostDepth(draws)
}
