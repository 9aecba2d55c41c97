import { XR, XROrigin } from '@react-three/xr'
import { Matrix4, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { pixelsWhere } from './frame.ts'
import { captureLogs } from './stage.tsx'
import { aim, mountXR, offlineXRStore } from './xr.tsx'

const BALL = [5.4, 1.5, -2]

it.for([
  [false, false],
  [false, true],
  [true, false],
  [true, true],
])('shows a scene in each eye and not on the page: projection layer %s, antialias %s', async ([layer, antialias]) => {
  const logs = captureLogs()
  const store = offlineXRStore()
  const stage = await mountXR(
    <XR store={store}>
      <XROrigin position={[5, 0, 0]} />
      <mesh position={BALL}>
        <sphereGeometry args={[0.2]} />
        <meshBasicMaterial color="#ff0000" />
      </mesh>
    </XR>,
    { xr: { projectionLayer: layer }, canvas: { gl: { antialias } } },
  )
  await stage.enter()
  aim(stage.device, [0.2, 1.4, 0], [0, 1.5, -2])
  const selects = []
  stage.session().addEventListener('selectstart', ({ inputSource }) => selects.push(inputSource.handedness))
  await stage.press(stage.device.controllers.right)
  const eyes = await stage.step(3)
  stage.eyeCameras(new Matrix4().makeTranslation(5, 0, 0)).forEach((camera, at) => {
    const eye = eyes[at]
    const red = pixelsWhere(eye, (x, y) => eye.at(x, y).join() === '255,0,0,255')
    const mean = (axis) => red.reduce((sum, pixel) => sum + pixel[axis] + 0.5, 0) / red.length
    const { x, y } = new Vector3(...BALL).project(camera)
    expect(mean(0)).toBeCloseTo(((1 + x) / 2) * eye.width, 0)
    expect(mean(1)).toBeCloseTo(((1 - y) / 2) * eye.height, 0)
  })
  expect(stage.shown().data.some(Boolean)).toBe(false)
  expect(selects).toEqual(['right'])
  expect(store.getState().inputSourceStates).toHaveLength(2)
  expect(logs).toEqual([])
})
