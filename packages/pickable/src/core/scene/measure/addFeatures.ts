import type { Matrix4 } from 'three'
import { isReadable } from '../../attributes.ts'
import type { Drawable } from '../../drawables.ts'
import { cornersOf, itemCountOf, stepOf } from '../../items.ts'
import type { Features } from '../../store/featuresOf.ts'
import { includesIndex } from '../../store/indices.ts'
import type { ReadTexture } from '../../store/registry.ts'
import { featureOfPrimitive } from '../featureOfPrimitive.ts'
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
  const vertexOf = (element: number): number => geometry.index?.getX(element) ?? element
  const isLoop = 'isLineLoop' in object
  const corners = isLoop ? 2 : cornersOf(object) || 3
  const step = stepOf(object) || corners
  forEachPlacement(object, toFrame, undefined, (shape, { start, count }, matrix) => {
    // A loop's last segment ends at its start.
    for (let at = 0; at + (isLoop ? 1 : corners) <= count; at += step) {
      if (!includesIndex(indices, featureOfPrimitive(numbers, start + at, vertexOf))) continue
      for (let corner = at; corner < at + corners; corner++)
        into.addCorners(shape, { start: start + (corner % count), count: 1 }, matrix)
    }
  })
}
