import { Matrix4 } from 'three'
import type { Camera, PerspectiveCamera, WebGLRenderer } from 'three'
import { CameraSnapshot } from '../../core/scene/CameraSnapshot.ts'

/** How a shader gets from clip space, or from a depth, back to eye space. */
export interface ShaderProjection {
  toClip: Matrix4
  toEye: Matrix4
  /** With a logarithmic depth buffer, the clip w is `exp2(depth * logFar) - 1`. 0 when depth is not logarithmic. */
  logFar: number
}

export function shaderProjectionOf(renderer: WebGLRenderer, camera: Camera): ShaderProjection {
  // Never the camera's own inverse, which is stale wherever an app has set `projectionMatrix` by hand.
  const toClip = new CameraSnapshot(camera).projection
  if (camera.reversedDepth === undefined && renderer.state.buffers.depth.getReversed()) {
    // Before r179, three leaves the camera alone and gives the shaders (w - z) / 2 in place of z.
    toClip.premultiply(new Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.5, 0.5, 0, 0, 0, 1))
  }
  // This is the test that three's shaders make.
  const isLogarithmic = renderer.capabilities.logarithmicDepthBuffer && camera.projectionMatrix.elements[11] === -1
  const logFar = isLogarithmic ? Math.log2((camera as PerspectiveCamera).far + 1) : 0
  return { toClip, toEye: toClip.clone().invert(), logFar }
}
