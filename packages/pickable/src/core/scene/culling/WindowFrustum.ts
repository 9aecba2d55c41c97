import { Matrix4 } from 'three'
import type { Camera } from 'three'
import type { Rect } from '../../rect.ts'
import { PLANE_COUNT } from './planes.ts'

/** How far past its vertices something is drawn, in device pixels: `fixed + attenuated / w`. */
export interface PixelMargin {
  fixed: number
  attenuated: number
}

/** Rasterisation rounds, so a vertex this many pixels outside a frustum may still touch it. */
const SLACK = 0.5

export const NO_MARGIN: Readonly<PixelMargin> = { fixed: 0, attenuated: 0 }

export function widest(a: PixelMargin, b: PixelMargin = a): PixelMargin {
  return { fixed: Math.max(a.fixed, b.fixed), attenuated: Math.max(a.attenuated, b.attenuated) }
}

/** The pyramid that a rectangle of pixels cuts out of a camera's view. */
export class WindowFrustum {
  readonly camera: Camera
  readonly viewport: Rect
  readonly viewProjection: Matrix4
  readonly window: Rect
  /** A margin of this many pixels over `w` holds whatever is within one world unit of a point. */
  readonly pixelsPerUnit: number
  private readonly exactPlanes: Float64Array

  constructor(camera: Camera, viewport: Rect, window: Rect) {
    this.camera = camera
    this.viewport = viewport
    this.window = window
    this.viewProjection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    const m = camera.projectionMatrix.elements
    const row = (at: number): number => Math.hypot(m[at]!, m[at + 4]!, m[at + 8]!)
    this.pixelsPerUnit = Math.max((row(0) + row(3)) * viewport.width, (row(1) + row(3)) * viewport.height) / 2
    this.exactPlanes = this.buildPlanes(NO_MARGIN)
  }

  /** In world space, as (a, b, c, d) with the inside positive: left, right, bottom, top, and the camera's plane. */
  planes(margin: PixelMargin): Float64Array {
    return margin.fixed === 0 && margin.attenuated === 0 ? this.exactPlanes : this.buildPlanes(margin)
  }

  private buildPlanes(margin: PixelMargin): Float64Array {
    const { window, viewport } = this
    const m = this.viewProjection.elements
    const planes = new Float64Array(PLANE_COUNT * 4)
    const outset = SLACK + margin.fixed
    const sides = [
      [window.x - viewport.x, window.width, viewport.width],
      [window.y - viewport.y, window.height, viewport.height],
    ] as const
    sides.forEach(([start, length, full], axis) => {
      const low = ((start - outset) / full) * 2 - 1
      const high = ((start + length + outset) / full) * 2 - 1
      for (let term = 0; term < 4; term++) {
        const along = m[term * 4 + axis]!
        const w = m[term * 4 + 3]!
        const extra = term === 3 ? (margin.attenuated / full) * 2 : 0
        planes[axis * 8 + term] = along - low * w + extra
        planes[axis * 8 + 4 + term] = high * w - along + extra
        planes[16 + term] = w + extra
      }
    })
    return planes
  }
}
