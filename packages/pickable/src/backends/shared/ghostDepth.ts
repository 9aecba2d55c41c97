import type { Material } from 'three'
import type { ListedObject } from '../../core/backend/RenderList.ts'
import { changesStencil } from '../../core/drawables.ts'
import { NO_ID } from '../../core/pickIds.ts'

export interface OrderedDraw {
  listed: ListedObject
  material: Material
  /** It has been drawn before, and now only puts its depth and stencil back. */
  isForDepth?: boolean
  /** The depth and the stencil are cleared before it. */
  clears?: boolean
}

const sameOrder = (a: ListedObject, b: ListedObject): boolean =>
  a.groupOrder === b.groupOrder && a.object.renderOrder === b.object.renderOrder

/**
 * In an ID pass ghosts write depth, so that the nearest is picked. In the frame they write none, so what is drawn after
 * them covers them. Before such a draw, the depth is therefore made again without them.
 */
export function withoutGhostDepth<Draw extends OrderedDraw>(draws: Draw[]): Draw[] {
  const lastGhost = draws.findLastIndex(({ listed }) => listed.isGhost)
  const solid: Draw[] = []
  let ghost: ListedObject | undefined
  return draws.flatMap((draw, at) => {
    const { listed, material } = draw
    if (listed.isGhost) {
      ghost ??= listed
      return draw
    }
    const covers = ghost && material.depthTest && (at > lastGhost || !sameOrder(ghost, listed))
    const again = covers ? solid.map((one) => ({ ...one, isForDepth: true })) : []
    if ((material.depthWrite && listed.ids !== NO_ID) || changesStencil(material)) solid.push(draw)
    if (!covers) return draw
    ghost = undefined
    const [first, ...rest] = [...again, draw]
    return [{ ...first!, clears: true }, ...rest]
  })
}
