import type { RenderTarget } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { withProperties } from '../../shared/withProperties.ts'

/**
 * Runs an object's render hook so that it can set uniforms, but neither draw nor compute. Clearing depth or stencil
 * still reaches the pass, as it reached the visible frame, but depth only if it `clearsDepth`.
 */
export function withoutDrawing(renderer: WebGPURenderer, hook: () => void, clearsDepth: boolean): void {
  const passTarget = renderer.getRenderTarget()
  const { clear } = renderer
  let diverted = false
  const muted = {
    render() {},
    compute() {},
    async renderAsync() {},
    async computeAsync() {},
    setRenderTarget: (target: RenderTarget | null) => {
      diverted = target !== null && target !== passTarget
    },
    clear: (_color?: boolean, depth = true, stencil = true) =>
      diverted || clear.call(renderer, false, depth && clearsDepth, stencil),
  }
  withProperties(renderer, muted as unknown as Partial<WebGPURenderer>, hook)
}
