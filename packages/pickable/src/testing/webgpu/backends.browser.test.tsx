import { time, vec3 } from 'three/tsl'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { describe, expect, it } from 'vitest'
import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../backends.ts'
import { captureLogs, FLAT_VIEW, frames, mount } from '../stage.tsx'

const mountCard = (backend, material) =>
  mount(
    <mesh position-y={2} material={material}>
      <planeGeometry args={[2, 2]} />
    </mesh>,
    { backend, layer: false, canvas: FLAT_VIEW },
  )

describe.for([WEBGPU, WEBGPU_ON_WEBGL2])('the stage on $name', (backend) => {
  it('reads premultiplied pixels from the top left', async () => {
    const stage = await mountCard(backend, new MeshBasicNodeMaterial({ color: 'red', transparent: true, opacity: 0.6 }))
    const frame = stage.draw()
    expect(frame.at(100, 40)).toEqual([153, 0, 0, 153])
    expect(frame.at(100, 120)).toEqual([0, 0, 0, 0])
  })

  it('lets time pass only when told', async () => {
    const stage = await mountCard(backend, new MeshBasicNodeMaterial({ colorNode: vec3(time.step(1), 0, 0) }))
    expect(stage.draw(0.999).at(100, 40)).toEqual([0, 0, 0, 255])
    await frames(3)
    expect(stage.draw().at(100, 40)).toEqual([0, 0, 0, 255])
    expect(stage.draw(0.002).at(100, 40)).toEqual([255, 0, 0, 255])
  })
})

it.for([
  ['uncaptured', (device) => device.createBuffer({ size: 4, usage: 0 })],
  [
    'a viewport outside its target, as in WebKit',
    (device) => {
      const usage = GPUTextureUsage.RENDER_ATTACHMENT
      const view = device.createTexture({ size: [4, 4], format: 'rgba8unorm', usage }).createView()
      const encoder = device.createCommandEncoder()
      const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] })
      pass.setViewport(-1, 0, 4, 4, 0, 1)
      pass.end()
      device.queue.submit([encoder.finish()])
    },
  ],
  [
    'in an error scope',
    (device) => {
      device.pushErrorScope('validation')
      device.createBuffer({ size: 4, usage: 0 })
      device.popErrorScope()
    },
  ],
])('notices a validation error: %s', async ([, misuse]) => {
  captureLogs()
  const renderer = await WEBGPU.gl({}, 'never')({})
  misuse(renderer.backend.device)
  await expect(WEBGPU.expectNoErrors(renderer)).rejects.toThrow('WebGPU errors')
  await renderer.dispose()
})
