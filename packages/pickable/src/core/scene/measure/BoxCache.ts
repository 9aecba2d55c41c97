import { Vector3 } from 'three'
import type { Box3, Matrix4, Object3D } from 'three'
import { versionOf } from '../../attributes.ts'
import type { Drawable } from '../../drawables.ts'
import { itemMatricesOf } from '../culling/batches.ts'
import type { BatchInternals } from '../culling/batches.ts'
import { Memo } from '../culling/Memo.ts'
import type { Stamp } from '../culling/Memo.ts'
import { isPlacedByShader } from './addDrawable.ts'
import { canMeasure, isDeformed } from './BoxBuilder.ts'

/** All that the box of an object follows from, but for its position. `undefined` where a change could go unnoticed. */
function stampOf(object: Drawable, { elements: m }: Matrix4): unknown[] | undefined {
  const isUntracked = isDeformed(object) || object.isSprite || (isPlacedByShader(object) && !object.isLineSegments2)
  const matrices = object.isInstancedMesh || object.isBatchedMesh ? itemMatricesOf(object) : undefined
  if (isUntracked || matrices === null || !canMeasure(object)) return undefined
  const { attributes, index, drawRange } = object.geometry
  // Hiding a batch's item, or giving it another geometry, changes no version.
  const items = (object as BatchInternals)._instanceInfo?.reduce(
    (hash, { active, visible, geometryIndex }) => (Math.imul(hash, 31) + (active && visible ? geometryIndex : -1)) | 0,
    0,
  )
  return [
    ...m.slice(0, 12),
    ...[attributes.position, attributes.instanceStart, index].flatMap((one) => [one, one && versionOf(one)]),
    drawRange.start,
    drawRange.count,
    matrices?.holder,
    matrices?.holder.version,
    matrices?.count,
    items,
  ]
}

/** Keeps each object's box from one measurement to the next, until it is turned, scaled or marked `needsUpdate`. */
export class BoxCache {
  private readonly boxes = new Memo<Box3>()

  /** The box that `make` gives under this matrix. `key` is the object or what stands for it; `more` is what else counts. */
  get(key: Object3D, object: Drawable, matrix: Matrix4, more: Stamp, make: (matrix: Matrix4) => Box3): Box3 {
    const stamp = stampOf(object, matrix)
    if (!stamp) return make(matrix)
    const atOrigin = this.boxes.get(key, [...stamp, ...more], () => make(matrix.clone().setPosition(0, 0, 0)))
    return atOrigin.clone().translate(new Vector3().setFromMatrixPosition(matrix))
  }
}
