import { Vector2 } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { withProperties } from '../shared/withProperties.ts'
import { internalsOf } from './internals.ts'

/** The pixels of the canvas, or of a WebXR session's image. This renderer does not resize its canvas for a session. */
export function screenSizeOf(renderer: WebGPURenderer): Vector2 {
  return renderer.getDrawingBufferSize(new Vector2())
}

/** Has `work` draw on a projection layer's finished image. three has thrown its multisampled buffer away by then. */
export function onFinishedScreen(renderer: WebGPURenderer, work: () => void): void {
  const target = renderer.xr.isPresenting ? renderer.getOutputRenderTarget() : null
  // With that extension there is no buffer but the image.
  const isResolved = target && internalsOf(renderer).backend._useMultisampledExtension?.(target) === false
  if (isResolved) withProperties(target, { samples: 0 }, work)
  else work()
}
