import { expect, it } from 'vitest'
import { CHANGED_THREE, changedThreeContract, refusedReadContract } from '../../testing/contract/failures.tsx'
import { Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'
import { WEBGL } from '../../testing/webglBackend.ts'

refusedReadContract(WEBGL, (renderer) => renderer.getContext())
changedThreeContract(WEBGL, ['properties', 'renderBufferDirect', 'state.buffers.color.setMask'])

it("names both revisions when three's record of a material has changed", async () => {
  const { picker, three } = await mount(<Tile id="it" />, { canvas: FLAT_VIEW })
  const { gl } = three()
  const { properties } = gl
  gl.properties = { get: (material) => ({ ...properties.get(material), currentProgram: undefined }) }
  await expect(picker.pick(100, 80)).rejects.toMatchObject(CHANGED_THREE)
})
