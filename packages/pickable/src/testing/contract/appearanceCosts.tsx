import { Appearance, Pickable } from 'react-three-pickable'
import { describe, expect, it, vi } from 'vitest'
import { instancedCards } from '../shapes.tsx'
import { createSlot } from '../slot.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'

const upTo = (count) => Array.from({ length: count }, (_, at) => at)

/** Gives a function that tells how many bytes of textures have been uploaded since it was last called. */
function watchUploads(renderer) {
  const { device, gl = renderer.getContext() } = renderer.backend ?? {}
  const spy = device ? vi.spyOn(device.queue, 'writeTexture') : vi.spyOn(gl, 'texSubImage2D')
  return () => {
    const arrays = spy.mock.calls.flat().filter((one) => one instanceof Uint32Array)
    spy.mockClear()
    return arrays.reduce((sum, { byteLength }) => sum + byteLength, 0)
  }
}

/** A change must cost what changed. */
export function appearanceCostsContract(backend) {
  describe(`what an Appearance costs on ${backend.name}`, () => {
    it('grows evenly with an Appearance in each Pickable, and a change to one costs one', async () => {
      const meshes = upTo(40).map(() =>
        instancedCards(
          [
            [0, 0, 0],
            [1, 0, 0],
          ],
          0.1,
        ),
      )
      const scene = (count, firstColor = 0) =>
        upTo(count).map((at) => (
          <Pickable key={at} id={`${at}`} indexed position-y={at / 10 - 2}>
            <primitive object={meshes[at]} />
            <Appearance of={[{ id: `${at}`, indices: [1] }]} color={at || firstColor} />
          </Pickable>
        ))
      const stage = await mount(null, { backend, canvas: FLAT_VIEW, layer: false })
      const uploaded = watchUploads(stage.three().gl)
      const bytesFor = async (...given) => {
        await stage.update(scene(...given))
        stage.draw()
        return uploaded()
      }
      await bytesFor(1)
      const one = await bytesFor(1, 'red')
      expect(one).toBeGreaterThan(0)
      expect([await bytesFor(40, 'red'), await bytesFor(40, 'blue')]).toEqual([39 * one, one])
      expect(stage.three().internal.subscribers, 'callbacks for each frame').toHaveLength(0)
      expect(stage.draw().at(...stage.project(1, -2, 0))).toEqual([0, 0, 255, 255])
    })

    it('leaves a long list on the GPU while the hover moves and an opacity changes', async () => {
      const count = 6000
      const cards = instancedCards(
        upTo(count).map((at) => [at < 4 ? at * 2 - 3 : 99, 0, 0]),
        1,
      )
      const indices = upTo(count / 2).map((at) => at * 2)
      const scene = (opacity) => (
        <>
          <Pickable id="cards" indexed>
            <primitive object={cards} />
          </Pickable>
          <Appearance of={[{ id: 'cards', indices }]} color="red" opacity={opacity} />
          <Appearance of="hover" color="blue" />
        </>
      )
      const stage = await mount(scene(0.2), { backend, canvas: FLAT_VIEW })
      const uploaded = watchUploads(stage.three().gl)
      const seen = () => {
        const frame = stage.draw()
        const colors = [40, 80, 120, 160].map((x) => frame.at(x, 80))
        return colors.map((color) => `${color.slice(0, 3).map(Math.sign)} ${color[3]}`)
      }
      expect(seen()).toEqual(['1,0,0 51', '1,1,1 255', '1,0,0 51', '1,1,1 255'])
      expect(uploaded()).toBeGreaterThan(count * 8)
      stage.store.getState().setHovered({ id: 'cards', index: 2 })
      expect(seen()).toEqual(['1,0,0 51', '1,1,1 255', '0,0,1 51', '1,1,1 255'])
      stage.store.getState().setHovered({ id: 'cards', index: 1 })
      await stage.update(scene(0.6))
      expect(seen()).toEqual(['1,0,0 153', '0,0,1 255', '1,0,0 153', '1,1,1 255'])
      expect(uploaded()).toBeLessThan(1000)
    })

    it('keeps no texture for a mesh that has been replaced', async () => {
      const slot = createSlot()
      const stage = await mount(
        <Pickable id="cards" indexed>
          {slot.element}
          <Appearance of={[{ id: 'cards', indices: [1] }]} color="red" />
        </Pickable>,
        { backend, canvas: FLAT_VIEW, layer: false },
      )
      const counts = []
      for (const round of upTo(4)) {
        await slot.fill(
          <primitive
            key={round}
            object={instancedCards([
              [-3, 0, 0],
              [0, 0, 0],
            ])}
          />,
        )
        expect(stage.draw().at(100, 80)).toEqual([255, 0, 0, 255])
        counts.push(stage.three().gl.info.memory.textures)
      }
      expect(new Set(counts).size).toBe(1)
    })
  })
}
