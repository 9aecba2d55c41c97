import { MathUtils, MirroredRepeatWrapping, RepeatWrapping, Vector2, Vector3 } from 'three'
import type { BufferAttribute, DataTexture, Matrix4, Texture, Wrapping } from 'three'
import type { Drawable } from '../../drawables.ts'
import { includesIndex } from '../../store/indices.ts'
import type { ReadTexture } from '../../store/registry.ts'
import { cornerOf } from './BoxBuilder.ts'
import type { BoxBuilder } from './BoxBuilder.ts'
import { forEachPlacement } from './forEachPlacement.ts'

/** A corner of a piece of a triangle: where it is in the texture, counted in texels, and in the object's frame. */
interface Corner {
  texel: Vector2
  point: Vector3
}

/** The part of a polygon between two lines of the texture. */
function between(polygon: Corner[], axis: 'x' | 'y', from: number, to: number): Corner[] {
  const keep = (corners: Corner[], depthOf: (corner: Corner) => number): Corner[] =>
    corners.flatMap((corner, at) => {
      const next = corners[(at + 1) % corners.length]!
      const [depth, nextDepth] = [depthOf(corner), depthOf(next)]
      const kept = depth >= 0 ? [corner] : []
      if (depth * nextDepth >= 0) return kept
      const share = depth / (depth - nextDepth)
      const texel = corner.texel.clone().lerp(next.texel, share)
      return [...kept, { texel, point: corner.point.clone().lerp(next.point, share) }]
    })
  const beyond = keep(polygon, ({ texel }) => texel[axis] - from)
  return keep(beyond, ({ texel }) => to - texel[axis])
}

/** The first row or column that a polygon covers, and the one after the last. */
function reachOf(polygon: Corner[], axis: 'x' | 'y'): [number, number] {
  const values = polygon.map(({ texel }) => texel[axis])
  const first = Math.floor(Math.min(...values))
  return [first, Math.max(first + 1, Math.ceil(Math.max(...values)))]
}

function wrapped(at: number, size: number, mode: Wrapping): number {
  if (mode === RepeatWrapping) return MathUtils.euclideanModulo(at, size)
  if (mode !== MirroredRepeatWrapping) return MathUtils.clamp(at, 0, size - 1)
  const inPair = MathUtils.euclideanModulo(at, 2 * size)
  return Math.min(inPair, 2 * size - 1 - inPair)
}

/** Adds the parts of a mesh's triangles on which a texture has one of these indices. */
export function addTexels(
  into: BoxBuilder,
  object: Drawable,
  toFrame: Matrix4,
  { texture, uv, channels }: { texture: Texture; uv: string; channels: readonly number[] },
  { bytes, stride }: NonNullable<ReturnType<ReadTexture>>,
  indices: readonly number[],
): void {
  const { index, attributes } = object.geometry
  const { width, height } = (texture as DataTexture).image
  // An upload flips no ImageBitmap.
  const isFlipped = texture.flipY && !('close' in (texture.image as object))
  if (texture.matrixAutoUpdate) texture.updateMatrix()
  const isListed = (column: number, row: number): boolean => {
    const y = wrapped(row, height, texture.wrapT)
    const first = ((isFlipped ? height - 1 - y : y) * width + wrapped(column, width, texture.wrapS)) * stride
    const number = channels.reduce((sum, channel, place) => sum + bytes[first + channel]! * 256 ** place, 0)
    return includesIndex(indices, number)
  }
  const size = new Vector2(width, height)
  const texelOf = (at: number): Vector2 =>
    new Vector2()
      .fromBufferAttribute(attributes[uv] as BufferAttribute, index?.getX(at) ?? at)
      .applyMatrix3(texture.matrix)
      .multiply(size)

  forEachPlacement(object, toFrame, undefined, (shape, { start, count }, matrix) => {
    for (let first = start; first + 3 <= start + count; first += 3) {
      const corners = [first, first + 1, first + 2]
      const triangle = corners.map((at) => ({ texel: texelOf(at), point: cornerOf(shape, at, new Vector3()) }))
      if (!triangle.every(({ texel }) => Number.isFinite(texel.x + texel.y))) continue
      const [firstRow, endRow] = reachOf(triangle, 'y')
      for (let row = firstRow; row < endRow; row++) {
        const strip = between(triangle, 'y', row, row + 1)
        // A box needs only the two ends of what is listed in a row.
        let [left, right] = reachOf(strip, 'x')
        while (left < right && !isListed(left, row)) left++
        while (left < right && !isListed(right - 1, row)) right--
        if (left < right) for (const { point } of between(strip, 'x', left, right)) into.addPoint(point.clone(), matrix)
      }
    }
  })
}
