import { Matrix4 } from 'three'
import type { Camera, WebGLRenderer } from 'three'

/** From clip space, as the shaders see it, back to view space. */
export function inverseProjectionOf(renderer: WebGLRenderer, camera: Camera): Matrix4 {
  // The camera's own matrix and no copy: three reverses it in place at the camera's first draw.
  if (camera.reversedDepth !== undefined || !renderer.state.buffers.depth.getReversed()) {
    return camera.projectionMatrixInverse
  }
  // Before r179, three leaves the camera alone and gives the shaders (w - z) / 2 in place of z.
  const unreverse = new Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, 1, 0, 0, 0, 1)
  return unreverse.premultiply(camera.projectionMatrixInverse)
}
