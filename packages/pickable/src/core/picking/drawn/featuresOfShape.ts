import { bufferOf, isReadable } from '../../attributes.ts'
import { featureOfPrimitive } from '../../scene/featureOfPrimitive.ts'
import type { Shape } from './Shape.ts'

/** The feature of the primitive that starts at an element, in one copy. */
export type FeatureAt = (copy: number, element: number) => number

/** Reads a shape's features from one of its attributes. `undefined` when only the GPU has the numbers. */
export function featuresOfShape(shape: Shape, name: string): FeatureAt | undefined {
  const attribute = shape.geometry.attributes[name]
  if (!isReadable(attribute)) return undefined
  const { meshPerAttribute } = bufferOf(attribute) as { meshPerAttribute?: number }
  const vertexOf = (element: number): number => shape.vertexOf(element)
  if (!meshPerAttribute) return (_, element) => featureOfPrimitive(attribute, element, vertexOf)
  // Each segment of a fat line is an instance.
  const isBySegment = shape.object.isLineSegments2 && shape.corners === 2
  return (copy, element) =>
    Math.round(attribute.getX(Math.floor((isBySegment ? element / 2 : copy) / meshPerAttribute)))
}
