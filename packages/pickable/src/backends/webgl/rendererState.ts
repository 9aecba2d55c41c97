import { Color, Vector4 } from 'three'
import type { WebGLRenderer } from 'three'
import { withProperties } from '../shared/withProperties.ts'
import { bindAgain } from './rendererInternals.ts'

/** Runs `work`, then puts back the target, viewport, scissor, clear colour and automatic clearing. */
export function keepingRendererState<Result>(renderer: WebGLRenderer, work: () => Result): Result {
  const target = renderer.getRenderTarget()
  const cubeFace = renderer.getActiveCubeFace()
  const mipmapLevel = renderer.getActiveMipmapLevel()
  const viewport = renderer.getViewport(new Vector4())
  const deviceViewport = renderer.getCurrentViewport(new Vector4())
  const scissor = renderer.getScissor(new Vector4())
  const scissorTest = renderer.getScissorTest()
  const clearColor = renderer.getClearColor(new Color())
  const clearAlpha = renderer.getClearAlpha()
  try {
    return withProperties(renderer, { autoClear: renderer.autoClear }, () =>
      // Otherwise each of our renders would wipe the app's count for the frame.
      withProperties(renderer.info, { autoReset: false }, work),
    )
  } finally {
    renderer.setViewport(viewport)
    renderer.setScissor(scissor)
    renderer.setScissorTest(scissorTest)
    bindAgain(renderer, target, cubeFace, mipmapLevel)
    // Before r188, that rounds a fractional size down, where these two round it to the nearest pixel.
    if (!target && !renderer.getCurrentViewport(new Vector4()).equals(deviceViewport)) {
      renderer.setViewport(viewport)
      renderer.setScissor(scissor)
    }
    // three converts the clear colour for whichever target is bound, so this comes last.
    renderer.setClearColor(clearColor, clearAlpha)
  }
}

/** Keeps draws that are no part of the visible frame out of its statistics, unless the app counts by itself. */
export function outsideFrameStatistics<Result>(renderer: WebGLRenderer, work: () => Result): Result {
  const { calls, triangles, points, lines } = renderer.info.render
  return renderer.info.autoReset
    ? withProperties(renderer.info.render, { calls, triangles, points, lines }, work)
    : work()
}
