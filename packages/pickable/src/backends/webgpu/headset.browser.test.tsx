import { NodeImageEffect } from 'react-three-pickable/webgpu'
import { RenderTarget } from 'three'
import { screenUV, vec2, vec3, vec4 } from 'three/tsl'
import { expect, it, vi } from 'vitest'
import { WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { testHeadset } from '../../testing/contract/headset.tsx'
import { captureLogs } from '../../testing/stage.tsx'
import { mountXR } from '../../testing/xr.tsx'

// It mirrors the image, and shades it from left to right.
const setup = (image) =>
  image.sample(vec2(screenUV.x.oneMinus(), screenUV.y)).mul(vec4(vec3(screenUV.x.div(2).add(0.5)), 1))

// A session on WebGPU itself needs XRGPUBinding, which the emulator lacks.
testHeadset(WEBGPU_ON_WEBGL2, <NodeImageEffect effect={{ setup }} />)

it('says once that it cannot paint on eyes that are layers of a texture', async () => {
  const logs = captureLogs()
  const stage = await mountXR(<NodeImageEffect effect={{ name: 'Mirror', setup }} />, { backend: WEBGPU_ON_WEBGL2 })
  await stage.enter()
  // The emulator has no such layers, so the renderer only reports the target that three makes for them.
  const layered = new RenderTarget(96, 80, { depth: 2, multiview: true })
  const { gl, scene } = stage.three()
  const reporting = vi.spyOn(gl, 'getOutputRenderTarget')
  const { onAfterRender } = scene
  scene.onAfterRender = (...given) => (onAfterRender(...given), reporting.mockReturnValueOnce(layered))
  await stage.step(3)
  expect(logs).toEqual([expect.stringMatching(/"Mirror" failed.*forceWebGL and without multiview/)])
})
