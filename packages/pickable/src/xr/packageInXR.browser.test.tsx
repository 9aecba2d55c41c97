import { XR, XROrigin, XRSpace } from '@react-three/xr'
import { Appearance, Pickable } from 'react-three-pickable'
import { expect, it } from 'vitest'
import { captureLogs } from '../testing/stage.tsx'
import { offlineXRStore } from '../testing/xr.tsx'
import { Box, HANDS, mountPointers } from '../testing/xrPointers.tsx'

const FAR = [0.2, 1.3, -3]

function Plate({ name, heard, ...props }) {
  return (
    <mesh {...props} onPointerDown={({ point }) => heard.push([name, Math.round(point.z * 100) / 100])}>
      <planeGeometry args={[0.4, 0.4]} />
      <meshBasicMaterial />
    </mesh>
  )
}

it('stops the pointers of @react-three/xr at what is drawn, for as long as `exactEvents` is on', async () => {
  const logs = captureLogs()
  const heard = []
  const scene = (
    <XR store={offlineXRStore()}>
      <XROrigin position-x={5} />
      <group position-x={5}>
        <Pickable id="hidden">
          <Plate name="hidden" heard={heard} position={[0.2, 1.3, -1]} />
        </Pickable>
        <Appearance of={[{ id: 'hidden' }]} hidden />
        <Pickable id="shown">
          <Plate name="shown" heard={heard} position={FAR} />
        </Pickable>
        <Plate name="plain" heard={heard} position={[-1, 1.3, -2]} />
        <Plate name="covered" heard={heard} position={[1.2, 1.3, -3]} />
        <Box id="cover" at={[0.9, 1.3, -2.1]} />
      </group>
    </XR>
  )
  const stage = await mountPointers(scene, { layer: { exactEvents: true } })
  const { right } = stage
  await right.click(FAR)
  // Its ray and its cursor are in the way by now.
  expect([stage.ids(), stage.hovered()]).toEqual([['shown'], 'shown'])
  await right.click([-1, 1.3, -2])
  await right.click([1.2, 1.3, -3])
  // A hand that grabs where the hidden plate is.
  await right.point([0.2, 3, -1], [0.2, 1.3, -1])
  await right.grip(true)
  await right.grip(false)
  expect(heard.splice(0)).toEqual([
    ['shown', -3],
    ['plain', -2],
  ])

  await stage.show(scene, { layer: { hover: true } })
  await right.click(FAR)
  await right.point([0.2, 3, -1], [0.2, 1.3, -1])
  await right.grip(true)
  expect([heard.map(([name]) => name), logs]).toEqual([['hidden', 'hidden'], []])
})

it("keeps a pinch's press for that package until it is known what is drawn there", async () => {
  const heard = []
  const stage = await mountPointers(
    <XR store={offlineXRStore()}>
      <Pickable id="hidden">
        <Plate name="hidden" heard={heard} position={[0.2, 1.3, -1]} />
      </Pickable>
      <Appearance of={[{ id: 'hidden' }]} hidden />
      <Plate name="plain" heard={heard} position={FAR} />
    </XR>,
    { layer: { exactEvents: true } },
  )
  const pinch = stage.transient('transient-pointer')
  await stage.right.point(FAR)
  await pinch.down()
  await stage.rest()
  await pinch.up()
  expect(heard).toEqual([['plain', -3]])
})

it('looks through the model of a controller, in a vehicle too, but picks a menu on it', async () => {
  const Controller = () => (
    <XRSpace space="grip-space">
      <mesh>
        <sphereGeometry args={[0.3]} />
        <meshBasicMaterial side={2} />
      </mesh>
    </XRSpace>
  )
  const Menu = () => <Box id="menu" at={[0, 0, -0.8]} size={0.1} />
  const stage = await mountPointers(
    <XR store={offlineXRStore({ controller: { left: Menu, right: Controller } })}>
      <Pickable id="vehicle">
        <XROrigin />
      </Pickable>
      <Box id="far" at={FAR} />
    </XR>,
  )
  await stage.left.point([-0.2, 1.3, -5], HANDS.left)
  await stage.right.click(FAR)
  expect(stage.ids()).toEqual(['far'])
  await stage.right.click([-0.2, 1.3, -1])
  expect(stage.ids()).toEqual(['menu'])
})
