import { Quaternion, ShapeUtils, Vector2, Vector3 } from 'three'

const UP = /* @__PURE__ */ new Vector3(0, 0, 1)

/**
 * The triangles that fill a polygon, as indices of its corners, facing as it does. `null` where a fan from its first
 * corner fills it already, or where it has no area.
 */
export function triangulateConcave(corners: readonly Vector3[]): number[][] | null {
  const spokes = corners.map((corner) => corner.clone().sub(corners[0]!))
  const fan = spokes.slice(2).map((spoke, at) => spokes[at + 1]!.clone().cross(spoke))
  const normal = fan.reduce((sum, part) => sum.add(part), new Vector3())
  // A fan spills over the outline just where one of its triangles faces backwards.
  if (!fan.some((part) => part.dot(normal) < 0)) return null
  const flatten = new Quaternion().setFromUnitVectors(normal.normalize(), UP)
  const outline = spokes.map((spoke) => new Vector2().copy(spoke.applyQuaternion(flatten)))
  // The outline now runs anticlockwise, and so do the triangles that three gives.
  const triangles = ShapeUtils.triangulateShape(outline, [])
  return triangles.length > 0 ? triangles : null
}
