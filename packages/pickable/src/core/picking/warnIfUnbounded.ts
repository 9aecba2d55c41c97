import { Frustum, Matrix4 } from 'three'
import type { RenderList } from '../backend/RenderList.ts'
import { materialsOf } from '../drawables.ts'
import { warn } from '../errors.ts'
import { itemCountOf, itemKindOf } from '../items.ts'
import type { CulledObject } from '../scene/buildRenderList.ts'
import type { ViewResources } from '../scene/ViewResources.ts'

declare const process: { env: { NODE_ENV?: string } }

/** Either adds several milliseconds to each pick. */
const MANY_OBJECTS = 200
const MANY_VERTICES = 500_000

const warning = (): { isGiven: boolean } => ({ isGiven: false })

function check({ objects, camera }: RenderList<CulledObject>, resources: ViewResources): void {
  const once = resources.part(warning)
  // Until it has been drawn, nothing is known of what a hook does.
  if (once.isGiven || resources.culler.subtrees.renders === 0) return
  const { bounds } = resources.culler
  const shown = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  )
  const unbounded = objects.flatMap(({ object, extent }) => {
    const sphere = object.frustumCulled && !object.isInstancedMesh && object.geometry.boundingSphere
    if (extent || (sphere && !shown.intersectsSphere(sphere.clone().applyMatrix4(object.matrixWorld)))) return []
    // A stated bound would not help where the vertices are known only to the GPU.
    if (!bounds.culls || !bounds.boxes.restBoxOf(object.geometry)) return []
    const material = materialsOf(object).find((one) => one && (object.isPoints || !bounds.isBuiltIn(object, one)))
    return material ? { object, material } : []
  })
  let vertices = 0
  for (const { object } of unbounded) {
    const { index, attributes } = object.geometry
    vertices += (index ?? attributes.position!).count * (itemKindOf(object) === 'instance' ? itemCountOf(object) : 1)
  }
  if (unbounded.length < MANY_OBJECTS && vertices < MANY_VERTICES) return
  once.isGiven = true
  const { object, material } = unbounded[0]!
  warn(
    `Each pick draws ${unbounded.length} object(s) with ${vertices} vertices in full, because a shader or a render hook ` +
      `may move them anywhere. One has the material "${material.name || material.type}". Set userData.pickPadding on ` +
      'the object or its material to the furthest that a vertex moves, and for points pickPointSize to their greatest width.',
    object,
  )
}

/** Says once, in development, that picks are slow for want of a bound that the app could state. */
export function warnIfUnbounded(list: RenderList<CulledObject>, resources: ViewResources): void {
  try {
    // Bundlers replace this, and then drop the rest from a production build.
    if (process.env.NODE_ENV !== 'production') check(list, resources)
  } catch {
    // Without a bundler there is no `process`.
  }
}
