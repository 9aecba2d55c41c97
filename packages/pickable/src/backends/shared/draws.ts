import { BackSide, DoubleSide, FrontSide } from 'three'
import type { GeometryGroup, Material, Side } from 'three'
import type { Drawable } from '../../core/drawables.ts'

// Which draw calls three makes of an object, in both of its renderers.

/** three builds the shader and then skips the draw. A count of 0 would be drawn, and Chromium warns of that. */
export const NO_VERTICES: GeometryGroup = { start: 0, count: -1 }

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
