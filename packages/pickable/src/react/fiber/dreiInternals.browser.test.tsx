import { Hud, Instance, Instances, MeshTransmissionMaterial, OrthographicCamera } from '@react-three/drei'
import { Pickable } from 'react-three-pickable'
import { expect, it, vi } from 'vitest'
import { Card, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount, UNIT } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW

it("picks through drei's glass when it is in no Pickable", async () => {
  const stage = await mount(
    <>
      <Tile id="behind" />
      <mesh position-z={1}>
        <planeGeometry args={[4, 4]} />
        <MeshTransmissionMaterial samples={1} resolution={16} />
      </mesh>
    </>,
    { canvas },
  )
  expect(stage.picker.pickSync(100, 80)?.id).toBe('behind')
})

it('keeps the selection when a control in a Hud is clicked', async () => {
  const onClick = vi.fn()
  const stage = await mount(
    <>
      <Tile id="kept" />
      <Hud>
        <OrthographicCamera makeDefault position-z={10} zoom={UNIT} />
        <Card position-x={3} onClick={onClick} />
      </Hud>
    </>,
    { canvas, initial: { selection: [{ id: 'kept' }] } },
  )
  stage.draw()
  await stage.click(160, 80)
  expect([stage.ids(), onClick.mock.calls.length]).toEqual([['kept'], 1])
  await stage.click(20, 80)
  expect(stage.ids()).toEqual([])
})

it('fits a box round an Instance, which has no geometry of its own', async () => {
  const stage = await mount(
    <Instances>
      <circleGeometry args={[2]} />
      <meshBasicMaterial />
      <Pickable id="disc" proxy="bounds">
        <Instance />
      </Pickable>
    </Instances>,
    { canvas },
  )
  stage.draw()
  expect([1.8, 2.2].map((at) => stage.picker.pickSync(...stage.project(at, at, 0))?.id)).toEqual(['disc', undefined])
})
