import type { Object3D } from 'three'
import { isSkin, posedSphereOf, refreshSkin } from '../core/skinBounds.ts'

function isInAny(object: Object3D | null, targets: ReadonlySet<Object3D | undefined>): boolean {
  return object !== null && (targets.has(object) || isInAny(object.parent, targets))
}

/** An animation or the app may have taken a skin out of the sphere that three culls it by, which the camera now leaves. */
export function uncullSkins(scene: Object3D, targets: ReadonlySet<Object3D | undefined>): void {
  scene.traverse((object) => {
    if (!isSkin(object) || !object.frustumCulled || !isInAny(object, targets)) return
    if (object.boundingSphere?.containsPoint(posedSphereOf(object).center) === false) refreshSkin(object)
  })
}
