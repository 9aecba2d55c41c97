import { Triangle, Vector3 } from 'three'

/** Each mesh's triangles in world space, by the number in one of its attributes. */
export function trianglesByItem(meshes, attribute) {
  const items = new Map()
  for (const { geometry, matrixWorld } of meshes) {
    const { index, attributes } = geometry
    for (let element = 0; element < (index ?? attributes.position).count; element += 3) {
      const vertices = [0, 1, 2].map((corner) => index?.getX(element + corner) ?? element + corner)
      const corners = vertices.map((vertex) =>
        new Vector3().fromBufferAttribute(attributes.position, vertex).applyMatrix4(matrixWorld),
      )
      const item = attributes[attribute]?.getX(vertices[0]) ?? 0
      if (!items.get(item)?.push(new Triangle(...corners))) items.set(item, [new Triangle(...corners)])
    }
  }
  return items
}

/** Whether rays from the point leave through an odd number of faces. `undefined` where they disagree, as round a sheet. */
export function isInside(triangles, ray, directions) {
  const answers = directions.map((direction) => {
    ray.direction.copy(direction)
    return triangles.filter(({ a, b, c }) => ray.intersectTriangle(a, b, c, false, new Vector3())).length % 2 === 1
  })
  return answers.every((answer) => answer === answers[0]) ? answers[0] : undefined
}
