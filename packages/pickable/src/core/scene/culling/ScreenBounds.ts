import { Matrix4, Vector4 } from 'three'
import type { Camera } from 'three'
import type { Extent } from './Bounds.ts'
import { rectBetween } from '../../rect.ts'
import type { Rect } from '../../rect.ts'

/** Collects the rectangle of device pixels that a number of extents can touch. */
export class ScreenBounds {
  private readonly viewport: Rect
  private readonly viewProjection: Matrix4
  private readonly toClip = new Matrix4()
  private readonly corner = new Vector4()
  private left = Infinity
  private bottom = Infinity
  private right = -Infinity
  private top = -Infinity
  private unbounded = false

  constructor(camera: Camera, viewport: Rect) {
    this.viewport = viewport
    this.viewProjection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
  }

  add(extent: Extent | null): void {
    this.unbounded ||= extent === null
    if (!extent || this.unbounded) return
    const { viewport, viewProjection } = this
    const { min, max } = extent.box
    this.toClip.multiplyMatrices(viewProjection, extent.matrix)
    for (let at = 0; at < 8; at++) {
      const { x, y, w } = this.corner
        .set(at & 1 ? max.x : min.x, at & 2 ? max.y : min.y, at & 4 ? max.z : min.z, 1)
        .applyMatrix4(this.toClip)
      // A box that reaches behind the camera can be anywhere on the screen.
      if (!(w > 0)) this.unbounded = true
      const margin = extent.margin.fixed + extent.margin.attenuated / w + 1
      const column = viewport.x + ((x / w + 1) / 2) * viewport.width
      const row = viewport.y + ((y / w + 1) / 2) * viewport.height
      this.left = Math.min(this.left, column - margin)
      this.right = Math.max(this.right, column + margin)
      this.bottom = Math.min(this.bottom, row - margin)
      this.top = Math.max(this.top, row + margin)
    }
  }

  rect(): Rect {
    if (this.unbounded) return this.viewport
    return rectBetween(Math.floor(this.left), Math.floor(this.bottom), Math.ceil(this.right), Math.ceil(this.top))
  }
}
