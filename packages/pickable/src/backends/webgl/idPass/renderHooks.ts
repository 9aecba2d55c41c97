import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import { withProperties } from '../../shared/withProperties.ts'

/**
 * Runs an object's render hooks so that they can set uniforms but draw nothing: a mirror must not render its
 * reflection again. Clearing depth or stencil still reaches the pass, because overlays and caps depend on it, but
 * depth only if it `clearsDepth`.
 */
export function withoutDrawing(renderer: WebGLRenderer, hooks: () => void, clearsDepth: boolean = true): void {
  const passTarget = renderer.getRenderTarget()
  const { clear } = renderer
  let diverted = false
  withProperties(
    renderer,
    {
      render: () => {},
      setRenderTarget: (target: WebGLRenderTarget | null) => {
        diverted = target !== null && target !== passTarget
      },
      // three's clearColor, clearDepth and clearStencil all come through here.
      clear: (_color?: boolean, depth = true, stencil = true) => {
        if (!diverted) clear.call(renderer, false, depth && clearsDepth, stencil)
      },
    } as Partial<WebGLRenderer>,
    hooks,
  )
  // A hook may have set the viewport or the scissor.
  renderer.setRenderTarget(passTarget)
}
