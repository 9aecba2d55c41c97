import type { Matrix4 } from 'three'
import { isReadable } from '../../attributes.ts'
import type { Drawable } from '../../drawables.ts'
import { itemCountOf } from '../../items.ts'
import type { Features } from '../../store/featuresOf.ts'
import { includesIndex } from '../../store/indices.ts'
import type { ReadTexture } from '../../store/registry.ts'
import { addDrawable } from './addDrawable.ts'
import { addTexels } from './addTexels.ts'
import { canMeasure, drawnSpanOf } from './BoxBuilder.ts'
import type { BoxBuilder } from './BoxBuilder.ts'
import { forEachPlacement } from './forEachPlacement.ts'

/** Adds the faces or features with these indices. Where they cannot be told apart, it adds the whole object. */
export function addFeatures(
  into: BoxBuilder,
  object: Drawable,
  toFrame: Matrix4,
  features: Features,
  indices: readonly number[],
  readTexture: ReadTexture,
): void {
  const { geometry } = object
  if (!canMeasure(object)) return addDrawable(into, object, toFrame)
  if (features === 'face') {
    const { start, count } = drawnSpanOf(geometry)
    for (const face of indices) {
      if (face * 3 >= start && face * 3 + 3 <= start + count)
        into.addCorners(object, { start: face * 3, count: 3 }, toFrame)
    }
    return
  }
  if ('texture' in features) {
    const texels = readTexture(features.texture)
    if (!texels || !isReadable(geometry.attributes[features.uv])) return addDrawable(into, object, toFrame)
    return addTexels(into, object, toFrame, features, texels, indices)
  }
  const numbers = geometry.attributes[features.attribute]
  if (!isReadable(numbers)) return addDrawable(into, object, toFrame)
  const isListed = (at: number): boolean => includesIndex(indices, Math.round(numbers.getX(at)))
  if ('meshPerAttribute' in ('data' in numbers ? numbers.data : numbers))
    return addDrawable(into, object, toFrame, [...Array(itemCountOf(object)).keys()].filter(isListed))
  forEachPlacement(object, toFrame, undefined, (shape, { start, count }, matrix) => {
    for (let at = start; at < start + count; at++)
      if (isListed(geometry.index?.getX(at) ?? at)) into.addCorners(shape, { start: at, count: 1 }, matrix)
  })
}
