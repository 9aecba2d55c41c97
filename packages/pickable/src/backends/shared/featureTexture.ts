import { MirroredRepeatWrapping, RepeatWrapping } from 'three'
import type { Matrix3, Texture, Vector2, Vector4 } from 'three'

/** Sets what a shader needs to read an index from a texture: the weight of each channel, and how uv wraps and moves. */
export function setFeatureUniforms(
  { texture, channels }: { texture: Texture; channels: readonly number[] },
  weights: Vector4,
  wrap: Vector2,
  transform: Matrix3,
): void {
  weights.setScalar(0)
  channels.forEach((channel, place) => weights.setComponent(channel, 256 ** place))
  wrap.fromArray(
    [texture.wrapS, texture.wrapT].map((mode) =>
      mode === RepeatWrapping ? 1 : mode === MirroredRepeatWrapping ? 2 : 0,
    ),
  )
  if (texture.matrixAutoUpdate) texture.updateMatrix()
  transform.copy(texture.matrix)
}
