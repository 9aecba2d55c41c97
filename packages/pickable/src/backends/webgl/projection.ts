import { Camera, Matrix4 } from 'three'
import type { PerspectiveCamera, WebGLRenderer } from 'three'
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

/** Uniforms that are worked out as they are uploaded: three reverses a camera's projection in the middle of its first draw. */
export class ProjectionUniforms {
  private readonly renderer: WebGLRenderer
  private camera = new Camera()
  private projection: ShaderProjection | null = null
  private readonly projectionMatrix = new Matrix4()

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  follow(camera: Camera): void {
    if (camera !== this.camera) this.projection = null
    this.camera = camera
  }

  uniform(name: keyof ShaderProjection): { value: unknown } {
    const get = (): unknown => {
      const { camera, projectionMatrix } = this
      if (!projectionMatrix.equals(camera.projectionMatrix)) this.projection = null
      projectionMatrix.copy(camera.projectionMatrix)
      return (this.projection ??= shaderProjectionOf(this.renderer, camera))[name]
    }
    return Object.defineProperty({ value: undefined }, 'value', { get })
  }
}
