import { DataTexture, RGIntegerFormat, UnsignedIntType } from 'three'

/** The longest row of a table. It is fixed, so that a shader need not divide. */
export const TABLE_WIDTH: number = 2048

/** Pairs of whole numbers as a texture, which a shader reads row by row. */
export function pairTexture(
  parts: readonly Uint32Array[],
  maxTextureSize: number,
  mostWidth: number = TABLE_WIDTH,
): DataTexture {
  const count = parts.reduce((sum, { length }) => sum + length / 2, 0)
  const width = Math.min(count, mostWidth)
  const height = Math.ceil(count / width)
  if (height > maxTextureSize)
    throw new RangeError(
      `This GPU holds at most ${width * maxTextureSize} runs of indices, or items with a look of their own.`,
    )
  return fill(
    new DataTexture(new Uint32Array(width * height * 2), width, height, RGIntegerFormat, UnsignedIntType),
    parts,
  )
}

/** The texture must have room for them. */
export function fill(texture: DataTexture, parts: readonly Uint32Array[]): DataTexture {
  let at = 0
  for (const pairs of parts) {
    texture.image.data!.set(pairs, at)
    at += pairs.length
  }
  texture.needsUpdate = true
  return texture
}

/** The textures of the id tables that one target was last drawn with. An outline's then last from frame to frame. */
export class IdTables {
  private used = new Map<Uint32Array, DataTexture>()
  private unused = new Map<Uint32Array, DataTexture>()

  textureOf(pairs: Uint32Array, maxTextureSize: number): DataTexture {
    const texture =
      this.used.get(pairs) ?? this.unused.get(pairs) ?? this.refill(pairs) ?? pairTexture([pairs], maxTextureSize)
    this.unused.delete(pairs)
    this.used.set(pairs, texture)
    return texture
  }

  /** Frees those that have not been asked for since the last call. */
  sweep(): void {
    for (const texture of this.unused.values()) texture.dispose()
    this.unused = this.used
    this.used = new Map()
  }

  dispose(): void {
    this.sweep()
    this.sweep()
  }

  /** Each pick among instances has a small table of its own, and filling a texture costs less than making one. */
  private refill(pairs: Uint32Array): DataTexture | undefined {
    const [held, texture] = this.unused.entries().next().value ?? []
    if (!held || !texture || texture.image.height > 1 || texture.image.width * 2 < pairs.length) return undefined
    this.unused.delete(held)
    return fill(texture, [pairs])
  }
}
