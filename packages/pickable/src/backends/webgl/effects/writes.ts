import type { Material, WebGLRenderer, WebGLRenderTarget } from 'three'
import { failedToCompile } from '../rendererInternals.ts'
import { withProperties } from '../../shared/withProperties.ts'

/** Whether `work` draws, clears or copies into the target through the renderer. Asking the GPU would stall it. */
export function writesTo(renderer: WebGLRenderer, target: WebGLRenderTarget, work: () => void): boolean {
  const { renderBufferDirect, clear, copyTextureToTexture } = renderer
  let drawn = false
  let cleared = false
  let broken = false
  const watchers: Partial<WebGLRenderer> = {
    renderBufferDirect(...args) {
      renderBufferDirect.apply(renderer, args)
      if (failedToCompile(renderer, args[3] as Material)) broken = true
      if (renderer.getRenderTarget() === target) drawn = true
    },
    clear(color = true, ...rest) {
      clear.call(renderer, color, ...rest)
      if (color && renderer.getRenderTarget() === target) cleared = true
    },
    copyTextureToTexture(...args) {
      copyTextureToTexture.apply(renderer, args)
      if (args[1] === target.texture) drawn = true
    },
  }
  withProperties(renderer, watchers, work)
  if (broken) throw new Error('One of its shaders does not compile.')
  return drawn || cleared
}
