import type { Drawable } from '../../drawables.ts'
import type { Features } from '../../store/featuresOf.ts'
import type { ReadTexture } from '../../store/listFeatures.ts'
import { itemCountOf } from '../../items.ts'
import { isReadable } from '../culling/boxes.ts'
import { includesIndex } from '../../store/indices.ts'
import { addDrawable, canMeasure } from './addDrawable.ts'
import { addTexels } from './addTexels.ts'
import { forEachPlacement } from './forEachPlacement.ts'
import { drawnSpanOf } from './BoxBuilder.ts'
import type { WorldBox } from './BoxBuilder.ts'

/** Adds the faces or features with these indices. Where they cannot be told apart, it adds the whole object. */
export function addFeatures(
  into: WorldBox,
  object: Drawable,
  features: Features,
  indices: readonly number[],
  readTexture: ReadTexture,
): void {
  const { geometry } = object
  if (!canMeasure(object)) return addDrawable(into, object)
  if (features === 'face') {
    const { start, count } = drawnSpanOf(geometry)
    for (const face of indices) {
      if (face * 3 >= start && face * 3 + 3 <= start + count)
        into.addCorners(object, { start: face * 3, count: 3 }, object.matrixWorld)
    }
    return
  }
  if ('texture' in features) {
    const texels = readTexture(features.texture)
    if (!texels || !isReadable(geometry.attributes[features.uv])) return addDrawable(into, object)
    return addTexels(into, object, features, texels, indices)
  }
  const numbers = geometry.attributes[features.attribute]
  if (!isReadable(numbers)) return addDrawable(into, object)
  const isListed = (at: number): boolean => includesIndex(indices, Math.round(numbers.getX(at)))
  if ('meshPerAttribute' in ('data' in numbers ? numbers.data : numbers))
    return addDrawable(into, object, [...Array(itemCountOf(object)).keys()].filter(isListed))
  forEachPlacement(object, undefined, (shape, { start, count }, matrix) => {
    for (let at = start; at < start + count; at++)
      if (isListed(geometry.index?.getX(at) ?? at)) into.addCorners(shape, { start: at, count: 1 }, matrix)
  })
}
