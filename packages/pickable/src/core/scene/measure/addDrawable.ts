import { Box3, Matrix4, Vector3 } from 'three'
import type { InstancedMesh, SkinnedMesh, Sprite } from 'three'
import type { Drawable } from '../../drawables.ts'
import { itemCountOf, itemKindOf } from '../../items.ts'
import { canMeasure } from './BoxBuilder.ts'
import type { BoxBuilder } from './BoxBuilder.ts'
import { forEachPlacement } from './forEachPlacement.ts'

/** What three measured earlier. It makes a box only when asked, but a sphere for every frame. */
function addKnownBox(into: BoxBuilder, object: Drawable, matrix: Matrix4): void {
  const own = object as InstancedMesh
  const { boundingBox, boundingSphere } = (own.boundingBox ?? own.boundingSphere) ? own : own.geometry
  const box = boundingBox ?? boundingSphere?.getBoundingBox(new Box3())
  if (box) into.addBox(box, matrix)
}

/** It faces whichever camera draws it, so it counts as a cube. */
function addSprite(into: BoxBuilder, { center }: Sprite, matrix: Matrix4): void {
  const { x, y } = new Vector3().setFromMatrixScale(matrix)
  const reach = Math.max(x * (0.5 + Math.abs(center.x - 0.5)), y * (0.5 + Math.abs(center.y - 0.5)))
  const cube = new Box3().expandByPoint(new Vector3()).expandByScalar(reach)
  into.addBox(cube, new Matrix4().copyPosition(matrix))
}

function addPoints(into: BoxBuilder, points: Drawable, matrix: Matrix4, indices: readonly number[]): void {
  // A point's index is its vertex's, wherever the geometry's index has that.
  const unindexed = Object.create(points.geometry, { index: { value: null } })
  const twin = Object.create(points, { geometry: { value: unindexed } }) as Drawable
  const count = itemCountOf(points)
  for (const start of indices) if (start < count) into.addCorners(twin, { start, count: 1 }, matrix)
}

function addFatLine(into: BoxBuilder, { geometry }: Drawable, matrix: Matrix4): void {
  const point = new Vector3()
  for (const ends of [geometry.attributes.instanceStart!, geometry.attributes.instanceEnd!])
    for (let at = 0; at < ends.count; at++) into.addPoint(point.fromBufferAttribute(ends, at), matrix)
}

/** A skin's bones may be anywhere in the scene. */
export function updateBones(object: Drawable): void {
  for (const bone of (object as Partial<SkinnedMesh>).skeleton?.bones ?? []) bone.updateWorldMatrix(true, false)
}

/** Whether its geometry does not tell where it is drawn, as with text. */
export function isPlacedByShader({ geometry, isInstancedMesh }: Drawable): boolean {
  return 'isInstancedBufferGeometry' in geometry && !isInstancedMesh
}

/** Adds what one object draws under this matrix, or only those of its instances, batch items or points. */
export function addDrawable(into: BoxBuilder, object: Drawable, matrix: Matrix4, indices?: readonly number[]): void {
  if (indices && itemKindOf(object) === null) return
  if (!canMeasure(object)) addKnownBox(into, object, matrix)
  else if (object.isSprite) addSprite(into, object as Sprite, matrix)
  else if (object.isLineSegments2) addFatLine(into, object, matrix)
  // Text and the like keep their own box up to date.
  else if (isPlacedByShader(object) && object.geometry.boundingBox) addKnownBox(into, object, matrix)
  else if (indices && itemKindOf(object) === 'point') addPoints(into, object, matrix, indices)
  else forEachPlacement(object, matrix, indices, (shape, span, placement) => into.addShape(shape, span, placement))
}
