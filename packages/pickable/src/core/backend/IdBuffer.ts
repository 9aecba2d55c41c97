import type { Vector3 } from 'three'
import type { Rect } from '../rect.ts'
import type { RenderList } from './RenderList.ts'

/** Lists to draw, each over the one before, and the device pixels that are wanted of them. */
export interface IdRequest {
  lists: readonly RenderList[]
  window: Rect
  /** The least alpha at which a blended fragment gets its id. */
  alphaThreshold: number
  /** The x and y of the only pixels to read back, all in the window. The result then numbers its pixels in this order. */
  pixels?: Uint32Array
}

/** The surface at one pixel, in the eye space of its list's camera: see `CameraSnapshot`. */
export interface PixelSample {
  z: number
  /** Geometric, and on either side. `null` for a degenerate triangle. */
  normal: Vector3 | null
}

/** The result of an ID pass. Pixels are numbered along the window's rows, from its bottom left. */
export interface IdBuffer {
  idAt(pixel: number): number
  /** The instance, batch item or point. */
  indexAt(pixel: number): number
  sample(pixel: number): PixelSample
}

/** What a backend has read back. */
export interface PassResult extends IdBuffer {
  /** For a request of `VertexSlots`, four to a pixel: x, y and z in eye space, and the point size or 0 for no vertex. */
  readonly floats: Float32Array
}
