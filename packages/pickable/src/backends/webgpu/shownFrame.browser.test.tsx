import { BundleGroup } from 'three/webgpu'
import { describe, expect, it } from 'vitest'
import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { shownFrameContract } from '../../testing/contract/shownFrame.tsx'
import { Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'

describe.each([WEBGPU, WEBGPU_ON_WEBGL2])('$name', (backend) => shownFrameContract(backend))

it('clicks what a render bundle shows again without drawing it anew', async () => {
  const scene = (
    <primitive object={new BundleGroup()}>
      <Tile id="bundled" />
    </primitive>
  )
  const stage = await mount(scene, { backend: WEBGPU, canvas: FLAT_VIEW })
  for (let frame = 0; frame < 3; frame++) stage.draw()
  await stage.click(100, 80)
  expect(stage.ids()).toEqual(['bundled'])
})
