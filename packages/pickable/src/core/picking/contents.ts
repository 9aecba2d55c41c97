import { Box3, Matrix4, Vector3 } from 'three'
import type { BatchedMesh, InstancedMesh, LineSegments, Mesh, Object3D } from 'three'
import type { GeometryBoxes } from '../scene/culling/GeometryBoxes.ts'
import { isReadable } from '../scene/culling/boxes.ts'
import { askPackages } from '../compat/packages.ts'
import { isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import type { Registry } from '../store/registry.ts'

export interface Contents {
  /** In the frame of the Pickable's group. */
  box: Box3
  /** The first thing inside; what a hit on the box names as its object. */
  first: Drawable | null
}

/** A box that holds a skinned or morphed mesh, and is quick to find. */
type RoughBox = (mesh: Drawable) => Box3 | undefined

export function localMatrixOf(object: Object3D): Matrix4 {
  // A twin takes the write, so that an object outside the scene is left as it is.
  const twin = Object.create(object, { matrix: { value: object.matrix.clone() } }) as Object3D
  if (object.matrixAutoUpdate) twin.updateMatrix()
  return twin.matrix
}

function batchBox(batch: BatchedMesh, toFrame: Matrix4, into: Box3): void {
  const one = new Box3()
  const matrix = new Matrix4()
  for (let index = 0, found = 0; found < batch.instanceCount && index < batch.maxInstanceCount; index++) {
    let visible: boolean
    try {
      visible = batch.getVisibleAt(index)
    } catch {
      // three has no public way to ask whether an item was deleted.
      continue
    }
    found++
    if (!visible || !batch.getBoundingBoxAt(batch.getGeometryIdAt(index), one)) continue
    into.union(one.applyMatrix4(batch.getMatrixAt(index, matrix).premultiply(toFrame)))
  }
}

function addDrawable(
  object: Drawable,
  toFrame: Matrix4,
  boxes: GeometryBoxes,
  into: Box3,
  roughBoxOf?: RoughBox,
): void {
  const { position, instanceStart, instanceEnd } = (object as LineSegments).geometry.attributes
  const { skinIndex, skinWeight } = object.geometry.attributes
  const own = object as InstancedMesh
  const deforming = [
    skinIndex,
    skinWeight,
    instanceStart,
    own.instanceMatrix,
    ...(own.geometry.morphAttributes.position ?? []),
  ]
  if (!isReadable(position) || deforming.some((one) => one && !isReadable(one))) {
    // What three measured before the arrays went. It makes a box only when asked, but a sphere for every frame.
    const { boundingBox, boundingSphere } = own.boundingSphere ? own : own.geometry
    const measured = boundingBox?.clone() ?? boundingSphere?.getBoundingBox(new Box3())
    return void (measured && into.union(measured.applyMatrix4(toFrame)))
  }
  if (object.isBatchedMesh) return batchBox(object as BatchedMesh, toFrame, into)
  if (object.isSkinnedMesh || (object.isMesh && !object.isInstancedMesh && object.geometry.morphAttributes.position)) {
    const rough = roughBoxOf?.(object)
    if (rough) return void into.union(rough.clone().applyMatrix4(toFrame))
    const vertex = new Vector3()
    for (let index = 0; index < position.count; index++) {
      into.expandByPoint((object as Mesh).getVertexPosition(index, vertex).applyMatrix4(toFrame))
    }
    return
  }
  const box = boxes.boxOf(position).clone()
  const placements = object.isInstancedMesh && boxes.placementsOf(object, boxes.boxOf(position), 0)
  if (placements) box.copy(placements.box)
  else if (instanceStart && instanceEnd) box.copy(boxes.boxOf(instanceStart)).union(boxes.boxOf(instanceEnd))
  // Text and the like are placed by a shader, and keep their own box up to date.
  else if ('isInstancedBufferGeometry' in object.geometry) box.copy(object.geometry.boundingBox ?? box)
  into.union(box.applyMatrix4(toFrame))
}

/**
 * The box round what a Pickable shows now. Nested Pickables and `<PickThrough>`s are not its own: a box round them
 * would hide them from every pick. The scene's matrices must be up to date.
 */
export function contentsOf(group: Object3D, registry: Registry, boxes: GeometryBoxes, roughBoxOf?: RoughBox): Contents {
  const contents: Contents = { box: new Box3(), first: null }
  const visit = (object: Object3D, toFrame: Matrix4): void => {
    const instanced = askPackages('meshBehind', object)
    const position = instanced?.geometry.attributes.position
    if (isReadable(position)) {
      contents.box.union(boxes.boxOf(position).clone().applyMatrix4(toFrame))
      contents.first ??= instanced!
    } else if (isDrawable(object) && !askPackages('isHandle', object) && !askPackages('placeholdersOf', object)) {
      addDrawable(object, toFrame, boxes, contents.box, roughBoxOf)
      contents.first ??= object
    }
    for (const child of object.children) {
      if (child.visible && !registry.at(child)) visit(child, new Matrix4().multiplyMatrices(toFrame, child.matrix))
    }
  }
  visit(group, new Matrix4())
  return contents
}
