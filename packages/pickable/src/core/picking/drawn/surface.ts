import { Triangle, Vector2, Vector3 } from 'three'
import type { Ray } from 'three'
import { isReadable } from '../../attributes.ts'
import type { Hit, HitSurface } from '../../store/hit.ts'
import type { DrawnShape, ElementRange } from './Shape.ts'

/** A face that the ray misses counts as this many pixels' widths further from the hit than it is. */
const MISS_COST = 2
/** A corner or an edge is on its face, whatever rounding says. */
const ON_EDGE = 1e-9

/** Where the ray meets the triangle's plane: its distance, and the weights of the corners there. */
function meet({ origin, direction }: Ray, triangle: Triangle, normal: Vector3, weights: Vector3): number {
  const distance = weights.subVectors(triangle.a, origin).dot(normal) / direction.dot(normal)
  const isInside = triangle.getBarycoord(weights.copy(direction).multiplyScalar(distance).add(origin), weights)
  return isInside && Math.min(weights.x, weights.y, weights.z) >= -ON_EDGE ? distance : Number.NaN
}

/**
 * The face that a hit is on. The ID pass has settled which object and how far, so this is the face that the hit's ray
 * meets nearest to there, or else the one nearest to its point. `index` is the ID buffer's.
 */
export function surfaceAt(
  { shape, byFace, indexIsCopy }: DrawnShape,
  index: number,
  hit: Hit,
  pixelSize: number,
): HitSurface | undefined {
  if (shape.corners !== 3) return undefined
  const triangle = new Triangle()
  const corners = [triangle.a, triangle.b, triangle.c] as const
  const [normal, weights, nearest] = [new Vector3(), new Vector3(), new Vector3()]
  let least = Infinity
  let best: { element: number; range: ElementRange; triangle: Triangle; weights: Vector3 } | undefined

  for (const copy of indexIsCopy ? [index] : shape.copies()) {
    if (!shape.select(copy)) continue
    shape.forEachPrimitive((element, range) => {
      if (byFace && Math.floor(element / 3) !== index) return
      for (let at = 0; at < 3; at++) {
        if (!shape.vertexAt(shape.vertexOf(element + at), corners[at]!)) return
        corners[at]!.applyMatrix4(shape.toWorld)
      }
      // No part of a face is further from its first corner than its other corners are.
      const reach = Math.sqrt(
        Math.max(triangle.a.distanceToSquared(triangle.b), triangle.a.distanceToSquared(triangle.c)),
      )
      if (triangle.a.distanceTo(hit.point) - reach > least || triangle.getNormal(normal).lengthSq() === 0) return
      let cost = Math.abs(meet(hit.ray, triangle, normal, weights) - hit.distance)
      if (!(cost < MISS_COST * pixelSize)) {
        const beside = triangle.closestPointToPoint(hit.point, nearest).distanceTo(hit.point) + MISS_COST * pixelSize
        if (!(cost < beside)) {
          cost = beside
          if (!triangle.getBarycoord(nearest, weights)) return
        }
      }
      if (!shape.showsSide(range.material, -normal.dot(hit.ray.direction))) cost += 2 * MISS_COST * pixelSize
      if (!(cost <= least)) return
      least = cost
      best = { element, range, triangle: triangle.clone(), weights: weights.clone() }
    })
  }
  if (!best) return undefined

  const {
    element,
    range,
    triangle: { a, b, c },
    weights: barycoord,
  } = best
  const { material, materialIndex } = range
  const surface: HitSurface = {
    faceIndex: Math.floor(element / 3),
    barycoord,
    material,
    materialIndex,
    corners: [a, b, c],
  }
  const { uv } = shape.geometry.attributes
  if (isReadable(uv)) {
    surface.uv = new Vector2()
    for (let at = 0; at < 3; at++) {
      const vertex = shape.vertexOf(element + at)
      surface.uv.addScaledVector(new Vector2(uv.getX(vertex), uv.getY(vertex)), barycoord.getComponent(at))
    }
  }
  return surface
}
