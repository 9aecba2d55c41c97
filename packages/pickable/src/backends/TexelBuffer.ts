import { Vector3 } from 'three'
import type { IdBuffer, PixelSample } from '../core/backend/Backend.ts'

/** Decodes what the ID shaders write: for each pixel the id, the index, the eye-space z and a packed normal. */
export class TexelBuffer implements IdBuffer {
  private readonly words: Uint32Array

  /** Rows run from the bottom, with no padding. */
  constructor(words: Uint32Array) {
    this.words = words
  }

  idAt(pixel: number): number {
    return this.words[pixel * 4]!
  }

  indexAt(pixel: number): number {
    return this.words[pixel * 4 + 1]!
  }

  sample(pixel: number): PixelSample {
    const { buffer } = this.words.slice(pixel * 4 + 2, pixel * 4 + 4)
    // Two signed halves: a place on the upper half of an octahedron.
    const halves = new Int16Array(buffer)
    const [x, y] = [halves[2]! / 32767, halves[3]! / 32767]
    const z = 1 - Math.abs(x) - Math.abs(y)
    return { z: new Float32Array(buffer)[0]!, normal: z < -0.01 ? null : new Vector3(x, y, z).normalize() }
  }
}
