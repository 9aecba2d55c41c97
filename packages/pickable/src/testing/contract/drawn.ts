import { Matrix4, Mesh, MeshBasicMaterial, Raycaster, Vector2, Vector3 } from 'three'

export const PERSPECTIVE = { camera: { position: [0, 0, 6], fov: 50 } }

/** What a test backend's `bending` material does to a vertex. */
export const bent = (vertex, amount = 1) =>
  vertex.clone().add(new Vector3(0.2 * vertex.y ** 2, 0, 0.3 * vertex.x * vertex.y).multiplyScalar(amount))

/** A plain mesh for the Raycaster, with each vertex where `place` puts it. */
export function twinOf(geometry, place, matrixWorld = new Matrix4()) {
  const twin = new Mesh(geometry.clone(), new MeshBasicMaterial())
  const { position } = twin.geometry.attributes
  for (let at = 0; at < position.count; at++)
    position.setXYZ(at, ...place(new Vector3().fromBufferAttribute(position, at)))
  twin.geometry.computeBoundingSphere()
  twin.geometry.boundingBox = null
  twin.matrixWorld.copy(matrixWorld)
  return twin
}

/** The Raycaster's hits at a CSS pixel. */
export function raycast(stage, x, y, objects) {
  const raycaster = new Raycaster()
  raycaster.setFromCamera(new Vector2((x / stage.width) * 2 - 1, 1 - (y / stage.height) * 2), stage.three().camera)
  return raycaster.intersectObjects(objects)
}

/** Pixel centres, this far apart. */
export function gridOf({ width, height }, step) {
  const points = []
  for (let y = 3.5; y < height; y += step) for (let x = 3.5; x < width; x += step) points.push([x, y])
  return points
}

/** The Raycaster's first hit, where that is the same face a little to each side. */
export function clearHit(stage, x, y, objects) {
  const [own, ...round] = [
    [0, 0],
    [0.2, 0.2],
    [-0.2, 0.2],
    [0.2, -0.2],
    [-0.2, -0.2],
  ].map(([dx, dy]) => raycast(stage, x + dx, y + dy, objects)[0])
  const isSame = (one) => ['object', 'faceIndex', 'instanceId', 'batchId'].every((name) => one?.[name] === own[name])
  return own && round.every(isSame) ? own : undefined
}
