import { XR, XROrigin } from '@react-three/xr'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { Quaternion, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { pixelsWhere } from '../testing/frame.ts'
import { aim, offlineXRStore } from '../testing/xr.tsx'
import { Box, mountPointers, SKY } from '../testing/xrPointers.tsx'

const AT = [0, 1.6, -2]
const from = (x, y) => [x, 1.6 + y, -2]

/** With `shift`, the user and the box stand that far along x, under @react-three/xr. */
async function mountGizmo(mode, shift) {
  const ends = []
  const scene = (
    <>
      <Box id="box" at={[shift ?? 0, 1.6, -2]} size={0.1} />
      <SelectionGizmo mode={mode} onEnd={(event) => ends.push(event)} />
    </>
  )
  const stage = await mountPointers(
    shift ? (
      <XR store={offlineXRStore()}>
        <XROrigin position-x={shift} />
        {scene}
      </XR>
    ) : (
      scene
    ),
    { xr: { eye: { width: 360, height: 300 } } },
  )
  await stage.right.click(AT)
  await stage.right.point(SKY)
  // How far the green and blue handles reach upwards, from what the left eye shows.
  const [eye] = await stage.step()
  const marks = pixelsWhere(eye, (x, y) => Math.max(...eye.at(x, y).slice(1, 3)) > 200 && eye.at(x, y)[0] < 60)
  const top = 1 - (Math.min(...marks.map(([, y]) => y)) / eye.height) * 2
  const reach = top * 2 * 0.8 * (eye.height / eye.width)
  return Object.assign(stage, { ends, reach })
}

it.for([undefined, 7])('shows the handles in a session, and moves by an arrow: origin at %s', async (shift) => {
  const stage = await mountGizmo('translate', shift)
  const { left, right, ends, reach } = stage
  expect(reach).toBeGreaterThan(0.2)
  await right.point(from(reach * 0.6, 0))
  await right.down()
  await right.point(from(reach * 0.6 + 0.3, 0.1))
  // Neither the other hand nor a turn of the head disturbs it.
  aim(stage.device, [0.1, 1.7, 0], [0.6, 1.6, -2])
  await left.point(from(0.3, reach * 0.6))
  await left.down()
  await right.point(from(reach * 0.6 + 0.5, 0))
  await right.up()
  expect(ends).toHaveLength(1)
  expect(new Vector3(...ends[0].after[0].position).distanceTo(new Vector3((shift ?? 0) + 0.5, 1.6, -2))).toBeLessThan(
    1e-3,
  )
})

it('turns by a ring, as far as the ray has gone round it', async () => {
  const { right, ends, reach } = await mountGizmo('rotate')
  const onRing = (angle) => from(reach * Math.cos(angle), reach * Math.sin(angle))
  await right.point(onRing(-0.7))
  await right.down()
  await right.point(onRing(0.5))
  await right.up()
  const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), 1.2)
  expect(new Quaternion(...ends[0].after[0].quaternion).angleTo(turn)).toBeLessThan(2e-3)
})

it('scales by the middle handle, keeps the selection on a click there, and undoes a drag that is lost', async () => {
  const stage = await mountGizmo('scale')
  const { right, ends, reach } = stage
  await right.click(from(reach * 0.8, 0))
  expect([stage.ids(), ends]).toEqual([['box'], []])
  await right.point(AT)
  await right.down()
  await right.point(from(0.5, 0.5))
  await right.up()
  for (const factor of ends[0].after[0].scale) expect(factor).toBeCloseTo(2, 1)
  await right.point(AT)
  await right.down()
  await right.point(from(0.5, 0.5))
  await stage.exit()
  expect(ends[1]).toMatchObject({ cancelled: true, after: ends[0].after })
})
