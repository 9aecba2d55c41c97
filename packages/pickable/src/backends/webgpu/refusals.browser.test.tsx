import { Pickable } from 'react-three-pickable'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { describe, expect, it, vi } from 'vitest'
import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { changedThreeContract, refusedReadContract } from '../../testing/contract/failures.tsx'
import { Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

const REFUSED = { code: 'render-failed', message: expect.stringContaining('The GPU refused') }

describe('what WebGPU refuses is neither a hit nor a miss', () => {
  // Each makes the real device refuse a command, by giving it arguments that are out of range.
  it.for([
    ['a pass', GPURenderPassEncoder, 'setScissorRect', () => [0, 0, 1e5, 1e5]],
    ['a read', GPUCommandEncoder, 'copyTextureToBuffer', (from, to) => [from, to, { width: 1e5, height: 1 }]],
  ])('%s', async ([, { prototype }, method, spoiled]) => {
    captureLogs()
    const onError = vi.fn()
    const stage = await mount(
      <Pickable id="ring">
        <mesh>
          <ringGeometry args={[1, 3]} />
        </mesh>
      </Pickable>,
      { canvas: FLAT_VIEW, backend: WEBGPU, layer: { onError } },
    )
    stage.draw()
    await stage.click(140, 80)
    const own = prototype[method]
    const spy = vi.spyOn(prototype, method).mockImplementation(function (...given) {
      return own.apply(this, spoiled(...given))
    })
    try {
      await expect(stage.picker.pick(100, 80)).rejects.toMatchObject(REFUSED)
      await stage.click(100, 80)
    } finally {
      spy.mockRestore()
    }
    expect([stage.ids(), onError.mock.calls.map(([{ code }]) => code)]).toEqual([['ring'], ['render-failed']])
    expect(await WEBGPU.takeErrors(stage.three().gl)).not.toEqual([])
    expect([await stage.picker.pick(100, 80), (await stage.picker.pick(140, 80)).id]).toEqual([null, 'ring'])
  })

  it('a pipeline, the first time and every later time', async () => {
    captureLogs()
    const stage = await mount(
      <>
        <Tile id="behind" position-z={-1} />
        <Pickable id="front">
          <mesh material={new MeshBasicNodeMaterial({ name: 'paint' })}>
            <planeGeometry />
          </mesh>
        </Pickable>
      </>,
      { canvas: FLAT_VIEW, backend: WEBGPU },
    )
    const { device } = stage.three().gl.backend
    const create = device.createRenderPipeline.bind(device)
    device.createRenderPipeline = (descriptor) =>
      create(descriptor.label.includes('paint') ? { ...descriptor, multisample: { count: 3 } } : descriptor)
    await expect(stage.picker.pick(100, 80)).rejects.toMatchObject(REFUSED)
    await WEBGPU.takeErrors(stage.three().gl)
    await expect(stage.picker.pick(100, 80)).rejects.toThrow('"paint"')
    await WEBGPU.takeErrors(stage.three().gl)
  })
})

refusedReadContract(WEBGPU_ON_WEBGL2, (renderer) => renderer.backend.gl)
for (const backend of [WEBGPU, WEBGPU_ON_WEBGL2])
  changedThreeContract(backend, ['_renderObjectDirect', 'inspector.nodeFrame', 'debug.onNodeBuilderCreated'])
