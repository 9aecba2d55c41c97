import { Box3, Matrix4, Triangle, Vector3 } from 'three'
import type { BatchedMesh, Mesh } from 'three'
import { isReadable } from '../core/attributes.ts'
import { askPackages } from '../core/compat/packages.ts'
import type { Drawable } from '../core/drawables.ts'
import { itemCountOf } from '../core/items.ts'
import { featuresIn } from '../core/store/featuresOf.ts'
import type { Hit } from '../core/store/hit.ts'
import { originOf } from '../core/store/HitOrigin.ts'
import { hasItemMatrices } from '../core/store/KeptPose.ts'
import type { KeptPose } from '../core/store/KeptPose.ts'
import type { Anchor } from './Anchor.ts'
import { ownObjects } from './ownObjects.ts'

/** JSON has no negative zero, and an anchor should equal its saved copy. */
const tripleOf = ({ x, y, z }: Vector3): Anchor['point'] => [x + 0, y + 0, z + 0]

/** The point in the space of a matrix. A decal or a floor may be flattened by a scale of 0, which has no inverse. */
function inSpaceOf(matrix: Matrix4, point: Vector3): Vector3 {
  const axes = [new Vector3(), new Vector3(), new Vector3()] as const
  matrix.extractBasis(...axes)
  axes.forEach((axis, at) => axis.lengthSq() === 0 && axis.crossVectors(axes[(at + 1) % 3]!, axes[(at + 2) % 3]!))
  const whole = new Matrix4().makeBasis(...axes).copyPosition(matrix)
  return whole.determinant() === 0 ? new Vector3() : point.clone().applyMatrix4(whole.invert())
}

/** The triangle of a posed mesh that is nearest to a point in its space. */
function triangleAt(posed: Mesh, point: Vector3, faceIndex?: number): Pick<Anchor, 'vertices' | 'weights'> {
  const { index, attributes, drawRange } = posed.geometry
  if (!isReadable(attributes.position) || (index && !isReadable(index))) return {}
  const end = Math.min((index ?? attributes.position).count, drawRange.start + drawRange.count)
  const [first, last] = faceIndex === undefined ? [drawRange.start, end - 3] : [faceIndex * 3, faceIndex * 3]
  const placed: Vector3[] = []
  const placeOf = (vertex: number): Vector3 => (placed[vertex] ??= posed.getVertexPosition(vertex, new Vector3()))
  const [triangle, nearest, weights] = [new Triangle(), new Vector3(), new Vector3()]
  let [least, best] = [Infinity, {}]
  for (let element = first; element <= last; element += 3) {
    const vertices = [element, element + 1, element + 2].map((at) => index?.getX(at) ?? at)
    triangle.set(placeOf(vertices[0]!), placeOf(vertices[1]!), placeOf(vertices[2]!))
    const distance = triangle.closestPointToPoint(point, nearest).distanceToSquared(point)
    if (distance < least && triangle.getBarycoord(nearest, weights))
      [least, best] = [distance, { vertices, weights: tripleOf(weights) }]
  }
  return best
}

/** For a hit whose index is a feature: the instance or batch item whose box is nearest to a point in the mesh's space. */
function instanceAt(object: Drawable, pose: KeptPose, point: Vector3): number | undefined {
  const { position } = object.geometry.attributes
  const box = new Box3()
  if (object.isInstancedMesh && isReadable(position)) box.setFromBufferAttribute(position as never)
  const batch = object as BatchedMesh
  let least = Infinity
  let best: number | undefined
  for (let item = 0; item < itemCountOf(object); item++) {
    const matrix = pose.item(item)
    if (!matrix) continue
    if (object.isBatchedMesh) batch.getBoundingBoxAt(batch.getGeometryIdAt(item), box)
    const distance = box.clampPoint(inSpaceOf(matrix, point), new Vector3()).applyMatrix4(matrix).distanceTo(point)
    if (distance < least) [least, best] = [distance, item]
  }
  return best
}

/**
 * Fixes a hit's point to what was hit: its mesh, its instance, or its triangle of a skin or morph. The result is plain
 * JSON, for `<Pin at>`. It goes by where things were at the pick, so you can call it later.
 */
export function anchorOf(hit: Hit): Anchor {
  const origin = originOf(hit)
  if (!origin) {
    const given = hit ? 'an object that no pick gave' : String(hit)
    throw new TypeError(`anchorOf takes a hit from a pick or a pointer event, not ${given}.`)
  }
  const { registry, owner, pose } = origin
  const drawn = hit.object as Drawable
  let point = inSpaceOf(pose.matrixWorld, hit.point)
  const instance = origin.instance ?? (hasItemMatrices(drawn) ? instanceAt(drawn, pose, point) : undefined)
  // drei numbers its instances as they mount, so the anchor names the object that stands for this one.
  const placeholder = instance === undefined ? undefined : askPackages('placeholdersOf', drawn)?.[instance]?.current
  const named = placeholder ?? drawn
  const name = named.name || undefined
  const object = owner.options.proxy ? -1 : ownObjects(registry, owner, name).indexOf(named)
  if (object < 0) return { id: owner.id, point: tripleOf(inSpaceOf(origin.ownerMatrix, hit.point)) }

  const matrix = instance === undefined ? undefined : pose.item(instance)
  if (matrix) point = inSpaceOf(matrix, point)
  const anchor: Anchor = { id: owner.id, point: tripleOf(point), object, ...(name && { name }) }
  if (matrix && !placeholder) anchor.instance = instance
  if (hit.index !== undefined && origin.instance === undefined) anchor.index = hit.index
  // A cap is inside the skin, where no triangle is.
  if (pose.posed && !hit.cap) return { ...anchor, ...triangleAt(pose.posed, point, hit.surface?.faceIndex) }
  const isVertex = drawn.isPoints && !('isInstancedBufferGeometry' in drawn.geometry) && !featuresIn(registry, drawn)
  return isVertex && hit.index !== undefined ? { ...anchor, vertices: [hit.index], weights: [1] } : anchor
}
