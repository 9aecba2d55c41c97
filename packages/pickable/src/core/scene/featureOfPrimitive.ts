import type { Attribute } from '../attributes.ts'

/**
 * The feature that a triangle, segment or point belongs to under `indexBy={{ attribute }}`. Where its vertices have
 * different numbers, the first vertex in the order of drawing decides, for all of it. Every backend must draw by this.
 *
 * `element` is where the primitive starts in the index, or among the vertices if there is no index.
 */
export function featureOfPrimitive(numbers: Attribute, element: number, vertexOf: (element: number) => number): number {
  return Math.round(numbers.getX(vertexOf(element)))
}
