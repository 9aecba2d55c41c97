import { BackSide, DoubleSide, FrontSide } from 'three'
import type { Frustum, GeometryGroup, Material, Side, Sphere, Sprite } from 'three'
import type { Drawable } from '../../core/drawables.ts'

// Which draw calls three makes of an object, in both of its renderers.

/** three builds the shader and then skips the draw. A count of 0 would be drawn, and Chromium warns of that. */
export const NO_VERTICES: GeometryGroup = { start: 0, count: -1 }

/** The sphere that three culls it by. It is never computed here: three would keep it, and cull the next frame by it. */
export function cachedSphereOf(object: Drawable): Sphere | null {
  const own = (object as { boundingSphere?: Sphere | null }).boundingSphere
  return object.isSprite ? null : own === undefined ? object.geometry.boundingSphere : own
}

/** What three culls by a stale bounding sphere is not on the screen either. */
export function isCulledByThree(object: Drawable, frustum: Frustum): boolean {
  if (!object.frustumCulled) return false
  if (object.isSprite) return !frustum.intersectsSprite(object as Sprite)
  return Boolean(cachedSphereOf(object)) && !frustum.intersectsObject(object)
}

export function drawsOf({ material, geometry }: Drawable): [Material, GeometryGroup | null][] {
  if (!Array.isArray(material)) return material?.visible ? [[material, null]] : []
  return geometry.groups.flatMap((group): [Material, GeometryGroup][] => {
    const one = material[group.materialIndex ?? 0]
    return one?.visible ? [[one, group]] : []
  })
}

/** three draws the back of a transparent, double-sided thing before its front. */
export function sidesOf(material: Material, isTransparent: boolean = material.transparent): Side[] {
  const { side, forceSinglePass } = material
  return isTransparent && side === DoubleSide && !forceSinglePass ? [BackSide, FrontSide] : [side]
}
