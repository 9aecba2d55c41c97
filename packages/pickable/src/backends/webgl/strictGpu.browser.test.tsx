import { Outline } from 'react-three-pickable'
import { expect, it, vi } from 'vitest'
import { changedPixels } from '../../testing/frame.ts'
import { Card, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'

// Software WebGL allows more than the specification promises. These act as a GPU that does not.

const canvas = FLAT_VIEW
const halfHidden = (
  <>
    <Tile id="tile" />
    <Card color="black" size={[3, 4]} position={[1.5, 0, 1]} />
    <Outline of={[{ id: 'tile' }]} color="blue" width={4} />
  </>
)

it('compiles its own shaders at high precision, whatever the renderer was given', async () => {
  const stage = await mount(halfHidden, { canvas: { ...canvas, gl: { precision: 'mediump' } } })
  stage.draw()
  const gl = stage.three().gl.getContext()
  const sources = stage.three().gl.info.programs.map(({ program }) =>
    gl
      .getAttachedShaders(program)
      .map((shader) => gl.getShaderSource(shader))
      .join(''),
  )
  const ours = sources.filter((source) => source.includes('uvec4'))
  expect(ours.length).toBe(4)
  expect(ours.filter((source) => /precision (medium|low)p/.test(source)).length).toBe(0)
})

it("draws the scene's depth again when the canvas's cannot be blitted", async () => {
  const copied = (await mount(halfHidden, { canvas })).draw()
  const stage = await mount(halfHidden, { canvas })
  const gl = stage.three().gl.getContext()
  const blit = gl.blitFramebuffer.bind(gl)
  // Depth cannot be filtered, so this is the INVALID_OPERATION that formats which differ would give.
  const refused = vi.spyOn(gl, 'blitFramebuffer').mockImplementation((...args) => blit(...args.with(-1, gl.LINEAR)))
  expect([changedPixels(copied, stage.draw()), changedPixels(copied, stage.draw())]).toEqual([[], []])
  // One try for each format that a canvas may have, and none after that.
  expect([copied.at(78, 80)[2], copied.at(122, 80)[2], refused.mock.calls.length]).toEqual([255, 89, 2])
})

it('picks across a canvas that is as wide as a texture can be', async () => {
  const stage = await mount(<Tile id="corner" size={[0.1, 0.1]} position={[6.35, 3.95, 0]} />, { canvas, width: 256 })
  const renderer = stage.three().gl
  renderer.capabilities.maxTextureSize = 256
  const bound = vi.spyOn(renderer, 'setRenderTarget')
  expect(await stage.picker.pickRect({ x: 0, y: 0, width: 256, height: 160 })).toEqual([{ id: 'corner' }])
  expect(Math.max(...bound.mock.calls.map(([target]) => target?.width ?? 0))).toBe(256)
})
