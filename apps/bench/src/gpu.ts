import { PerspectiveCamera, WebGLRenderer } from 'three'

export const WIDTH = 1280
export const HEIGHT = 720

export function createRenderer(): WebGLRenderer {
  const renderer = new WebGLRenderer({ powerPreference: 'high-performance' })
  renderer.setSize(WIDTH, HEIGHT)
  return renderer
}

export function releaseRenderer(renderer: WebGLRenderer): void {
  renderer.dispose()
  renderer.forceContextLoss()
}

/** At the origin it sees about 33 by 19 units. */
export function createCamera(): PerspectiveCamera {
  const camera = new PerspectiveCamera(50, WIDTH / HEIGHT, 1, 1000)
  camera.position.z = 20
  camera.updateMatrixWorld()
  return camera
}

/** Reads a pixel of the canvas, because Chromium's `finish` does not wait. */
export function waitForGpu(renderer: WebGLRenderer): void {
  const gl = renderer.getContext()
  renderer.setRenderTarget(null)
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
}

export function describeMachine(): string {
  const renderer = createRenderer()
  const gl = renderer.getContext()
  const name: string = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  )
  releaseRenderer(renderer)
  const clock = crossOriginIsolated ? '' : ' The page is not cross-origin isolated, so its clock is coarse.'
  return `GPU: ${name}. ${navigator.hardwareConcurrency} CPU threads. Canvas: ${WIDTH} x ${HEIGHT}.${clock}`
}
