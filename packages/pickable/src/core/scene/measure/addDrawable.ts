import { Box3, Matrix4, Vector3 } from 'three'
import type { InstancedMesh, SkinnedMesh, Sprite } from 'three'
import type { Drawable } from '../../drawables.ts'
import { itemCountOf, itemKindOf } from '../../items.ts'
import { isReadable } from '../culling/boxes.ts'
import { forEachPlacement } from './forEachPlacement.ts'
import type { WorldBox } from './BoxBuilder.ts'

/** False where a part of its shape lives only on the GPU. */
export function canMeasure(object: Drawable): boolean {
  const { index, attributes, morphAttributes } = object.geometry
  const { position, skinIndex, skinWeight, instanceStart } = attributes
  const { instanceMatrix } = object as InstancedMesh
  const others = [index, skinIndex, skinWeight, instanceStart, instanceMatrix, ...(morphAttributes.position ?? [])]
  return isReadable(position) && others.every((attribute) => !attribute || isReadable(attribute))
}

/** What three measured earlier. It makes a box only when asked, but a sphere for every frame. */
function addKnownBox(into: WorldBox, object: Drawable): void {
  const own = object as InstancedMesh
  const { boundingBox, boundingSphere } = (own.boundingBox ?? own.boundingSphere) ? own : own.geometry
  const box = boundingBox ?? boundingSphere?.getBoundingBox(new Box3())
  if (box) into.addBox(box, object.matrixWorld)
}

/** It faces whichever camera draws it, so it counts as a cube. */
function addSprite(into: WorldBox, { matrixWorld, center }: Sprite): void {
  const { x, y } = new Vector3().setFromMatrixScale(matrixWorld)
  const reach = Math.max(x * (0.5 + Math.abs(center.x - 0.5)), y * (0.5 + Math.abs(center.y - 0.5)))
  const cube = new Box3().expandByPoint(new Vector3()).expandByScalar(reach)
  into.addBox(cube, new Matrix4().copyPosition(matrixWorld))
}

function addPoints(into: WorldBox, points: Drawable, indices: readonly number[]): void {
  // A point's index is its vertex's, wherever the geometry's index has that.
  const unindexed = Object.create(points.geometry, { index: { value: null } })
  const twin = Object.create(points, { geometry: { value: unindexed } }) as Drawable
  const count = itemCountOf(points)
  for (const start of indices) if (start < count) into.addCorners(twin, { start, count: 1 }, points.matrixWorld)
}

function addFatLine(into: WorldBox, { geometry, matrixWorld }: Drawable): void {
  const point = new Vector3()
  for (const ends of [geometry.attributes.instanceStart!, geometry.attributes.instanceEnd!])
    for (let at = 0; at < ends.count; at++) into.addPoint(point.fromBufferAttribute(ends, at), matrixWorld)
}

/** A skin's bones may be anywhere in the scene. */
export function updateBones(object: Drawable): void {
  for (const bone of (object as Partial<SkinnedMesh>).skeleton?.bones ?? []) bone.updateWorldMatrix(true, false)
}

/** Adds what one object draws, or only those of its instances, batch items or points. */
export function addDrawable(into: WorldBox, object: Drawable, indices?: readonly number[]): void {
  const { geometry } = object
  const isPlacedByShader = 'isInstancedBufferGeometry' in geometry && !object.isInstancedMesh
  if (indices && itemKindOf(object) === null) return
  if (!canMeasure(object)) addKnownBox(into, object)
  else if (object.isSprite) addSprite(into, object as Sprite)
  else if (object.isLineSegments2) addFatLine(into, object)
  // Text and the like keep their own box up to date.
  else if (isPlacedByShader && geometry.boundingBox) addKnownBox(into, object)
  else if (indices && itemKindOf(object) === 'point') addPoints(into, object, indices)
  else forEachPlacement(object, indices, (shape, span, matrix) => into.addShape(shape, span, matrix))
}
