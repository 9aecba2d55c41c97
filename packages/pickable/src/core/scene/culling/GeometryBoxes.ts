import type { Box3 } from 'three'
import type { ItemMatrices } from './batches.ts'
import { boxRound, Placements, Primitives, versionOf } from './boxes.ts'
import type { Attribute } from './boxes.ts'
import { Memo } from './Memo.ts'

/** What the GPU's single precision may add to a coordinate in this box. */
export function roundingIn(box: Box3): number {
  return box.isEmpty() ? 0 : 1e-6 * Math.max(box.min.length(), box.max.length())
}

/** The boxes round geometries and their instances, kept apart from three's cached ones, which go stale. */
export class GeometryBoxes {
  // Not a Memo: a pick asks this of every mesh, and a stamp for each would be most of its cost.
  private readonly boxes = new WeakMap<Attribute, { version: number; box: Box3; radius: number }>()
  private readonly spreads = new Memo<Box3>()

  boxOf(position: Attribute): Box3 {
    return this.measure(position).box
  }

  /** The furthest that a vertex is from the origin, or a little more. */
  radiusOf(position: Attribute): number {
    return this.measure(position).radius
  }

  spreadOf({ holder, version, count, array }: ItemMatrices, each: Box3): Box3 {
    return this.spreads.get(holder, [version, count, ...each.min, ...each.max], () => {
      const box = boxRound(new Placements(array, count, each))
      return box.expandByScalar(roundingIn(box))
    })
  }

  private measure(position: Attribute): { box: Box3; radius: number } {
    const version = versionOf(position)
    let known = this.boxes.get(position)
    if (known?.version !== version) {
      const box = boxRound(new Primitives(position, null, 1))
      box.expandByScalar(roundingIn(box))
      const radius = box.max.clone().max(box.min.clone().negate()).length()
      this.boxes.set(position, (known = { version, box, radius }))
    }
    return known
  }
}
