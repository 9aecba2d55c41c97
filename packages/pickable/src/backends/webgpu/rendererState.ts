import { ColorManagement, NoToneMapping, Vector4 } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { withProperties } from '../shared/withProperties.ts'

/** Runs `work` with a renderer that draws just what it is given, where it is told, and then puts all of it back. */
export function withPlainRenderer<Result>(renderer: WebGPURenderer, work: () => Result): Result {
  const target = renderer.getRenderTarget()
  const cubeFace = renderer.getActiveCubeFace()
  const mipmapLevel = renderer.getActiveMipmapLevel()
  const mrt = renderer.getMRT()
  const renderObject = renderer.getRenderObjectFunction()
  const viewport = renderer.getViewport(new Vector4())
  const scissorTest = renderer.getScissorTest()
  const plain = {
    autoClear: false,
    autoClearColor: false,
    autoClearDepth: true,
    autoClearStencil: true,
    opaque: true,
    // With any of these three, the renderer would draw into a target of its own and copy all of that over the canvas.
    toneMapping: NoToneMapping,
    outputColorSpace: ColorManagement.workingColorSpace,
    dithering: false,
  }
  renderer.setMRT(null)
  renderer.setRenderObjectFunction(null)
  try {
    return withProperties(renderer, plain, () => withProperties(renderer.xr, { enabled: false }, work))
  } finally {
    renderer.setRenderTarget(target, cubeFace, mipmapLevel)
    renderer.setMRT(mrt)
    renderer.setRenderObjectFunction(renderObject)
    renderer.setViewport(viewport)
    renderer.setScissorTest(scissorTest)
  }
}

/** Keeps draws that are no part of the visible frame out of its statistics, unless the app counts by itself. */
export function outsideFrameStatistics<Result>({ info }: WebGPURenderer, work: () => Result): Result {
  const { frameCalls, drawCalls, triangles, points, lines } = info.render
  return info.autoReset
    ? withProperties(info.render, { frameCalls, drawCalls, triangles, points, lines }, work)
    : work()
}
