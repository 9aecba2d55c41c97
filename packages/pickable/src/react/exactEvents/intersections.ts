import { Matrix3 } from 'three'
import type { Intersection, Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { Drawable } from '../../core/drawables.ts'
import { itemKindOf } from '../../core/items.ts'
import type { Hit } from '../../core/store/hit.ts'

/** The object whose fiber handlers hear of a hit: the one drawn, or the drei `<Instance>` that stands for it. */
export function eventObjectOf({ object, index }: Hit): Object3D {
  return askPackages('placeholdersOf', object as Drawable)?.[index!]?.current ?? object
}

/** A hit in the raycaster's terms. Where it has no surface, `uv` and `face` come from the ray, if that met the same place. */
export function intersectionOf(hit: Hit, rayHits: Intersection[]): Intersection {
  const { point, distance, normal, surface } = hit
  const drawn = hit.object as Drawable
  const object = eventObjectOf(hit)
  const field = drawn.isBatchedMesh ? 'batchId' : drawn.isPoints ? 'index' : 'instanceId'
  // A feature's number is no instance's.
  const index = drawn.geometry && itemKindOf(drawn) ? hit.index : undefined
  const sameSurface = rayHits.find(
    (ray) =>
      ray.object === object &&
      (index === undefined || ray[field] === index) &&
      Math.abs(ray.distance - distance) < distance * 0.01,
  )
  // The raycaster gives normals in the object's own frame.
  const local = normal.clone().applyMatrix3(new Matrix3().setFromMatrix4(object.matrixWorld).transpose()).normalize()
  const intersection: Intersection = {
    face: { a: 0, b: 0, c: 0, normal: local, materialIndex: 0 },
    normal: local,
    ...(surface && surface.faceIndex !== sameSurface?.faceIndex ? undefined : sameSurface),
    object,
    point,
    distance,
    ...(index !== undefined && { [field]: index }),
  }
  if (!surface) return intersection
  const { faceIndex, barycoord, uv, materialIndex } = surface
  const elements = drawn.geometry.index?.array
  const [a = 0, b = 0, c = 0] = [0, 1, 2].map((corner) => elements?.[faceIndex * 3 + corner] ?? faceIndex * 3 + corner)
  return { ...intersection, faceIndex, barycoord, uv, face: { ...intersection.face!, a, b, c, materialIndex } }
}
