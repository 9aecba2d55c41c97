import { Vector3 } from 'three'
import type { PassResult, PixelSample } from '../../core/backend/IdBuffer.ts'

/** Decodes what the ID shaders write: for each pixel the id, the index, the eye-space z and a packed normal. */
export class TexelBuffer implements PassResult {
  private readonly words: Uint32Array
  readonly floats: Float32Array

  /** Rows run from the bottom, with no padding. */
  constructor(words: Uint32Array) {
    this.words = words
    this.floats = new Float32Array(words.buffer, words.byteOffset, words.length)
  }

  idAt(pixel: number): number {
    return this.words[pixel * 4]!
  }

  indexAt(pixel: number): number {
    return this.words[pixel * 4 + 1]!
  }

  sample(pixel: number): PixelSample {
    // Two signed halves: a place on the upper half of an octahedron.
    const halves = this.words[pixel * 4 + 3]!
    const x = ((halves << 16) >> 16) / 32767
    const y = (halves >> 16) / 32767
    const z = 1 - Math.abs(x) - Math.abs(y)
    return { z: this.floats[pixel * 4 + 2]!, normal: z < -0.01 ? null : new Vector3(x, y, z).normalize() }
  }
}
