import type { DataTexture } from 'three'
import type { Rect } from '../../core/rect.ts'
import { pairTexture } from './IdTables.ts'

/** The row of gathered texels. WebGPU copies rows of this length with no padding. */
export const GATHER_WIDTH: number = 512

/** Pins ask after each frame, so the large target is kept until they have been quiet for this many milliseconds. */
export const GATHER_KEPT_FOR: number = 1000

/** The pixels that a request wants as a texture, and the rectangle that their texels will fill. */
export function gatherTableOf(pixels: Uint32Array): { table: DataTexture; window: Rect } {
  const height = Math.ceil(pixels.length / 2 / GATHER_WIDTH)
  const rows = new Uint32Array(GATHER_WIDTH * height * 2)
  rows.set(pixels)
  return { table: pairTexture([rows], height, GATHER_WIDTH), window: { x: 0, y: 0, width: GATHER_WIDTH, height } }
}
