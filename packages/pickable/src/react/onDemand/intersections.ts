import { Matrix3 } from 'three'
import type { Intersection, Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { Drawable } from '../../core/drawables.ts'
import type { Hit } from '../../core/store/hit.ts'

/** The object whose fiber handlers hear of a hit: the one drawn, or the drei `<Instance>` that stands for it. */
export function eventObjectOf({ object, index }: Hit): Object3D {
  return askPackages('placeholdersOf', object as Drawable)?.[index!]?.current ?? object
}

/** A hit in the raycaster's terms. `uv` and `face` come from the ray where it met the same surface. */
export function intersectionOf(hit: Hit, rayHits: Intersection[]): Intersection {
  const { index, point, distance, normal } = hit
  const { isBatchedMesh, isPoints } = hit.object as Drawable
  const object = eventObjectOf(hit)
  const field = isBatchedMesh ? 'batchId' : isPoints ? 'index' : 'instanceId'
  const sameSurface = rayHits.find(
    (ray) =>
      ray.object === object &&
      (index === undefined || ray[field] === index) &&
      Math.abs(ray.distance - distance) < distance * 0.01,
  )
  // The raycaster gives normals in the object's own frame.
  const local = normal.clone().applyMatrix3(new Matrix3().setFromMatrix4(object.matrixWorld).transpose()).normalize()
  return {
    face: { a: 0, b: 0, c: 0, normal: local, materialIndex: 0 },
    normal: local,
    ...sameSurface,
    object,
    point,
    distance,
    ...(index !== undefined && { [field]: index }),
  }
}
