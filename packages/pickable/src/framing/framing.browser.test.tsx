import { CameraControls, Instance, Instances, OrbitControls } from '@react-three/drei'
import { Appearance, createPickingStore, frameBox, frameSelection, Pickable } from 'react-three-pickable'
import {
  Box3,
  Camera,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  PerspectiveCamera,
  SphereGeometry,
  Vector3,
} from 'three'
import { describe, expect, it, vi } from 'vitest'
import { page } from 'vitest/browser'
import { pixelsWhere } from '../testing/frame.ts'
import { mount } from '../testing/stage.tsx'

function Ball({ id, color, radius, ...props }) {
  return (
    <Pickable id={id} {...props}>
      <mesh>
        <sphereGeometry args={[radius]} />
        <meshBasicMaterial color={color} />
      </mesh>
    </Pickable>
  )
}

const BALLS = (
  <>
    <Ball id="ball" color="red" radius={0.5} position={[6, 1, -2]} />
    <Ball id="speck" color="lime" radius={0.001} position={[-2, 0, 0]} />
    <Ball id="planet" color="blue" radius={2000} position={[9000, 0, -9000]} />
  </>
)
const CHANNELS = { ball: 0, speck: 1, planet: 2 }

/** A ball is whole and in the middle, and as large as the sphere round its box allows. */
function expectFramed(frame, id, margin = 1.1) {
  const pixels = pixelsWhere(frame, (x, y) => frame.at(x, y)[CHANNELS[id]] > 200)
  const box = new Box3().setFromPoints(pixels.map(([x, y]) => new Vector3(x + 0.5, y + 0.5)))
  const { x: width, y: height } = box.getSize(new Vector3())
  expect(box.getCenter(new Vector3()).distanceTo(new Vector3(frame.width / 2, frame.height / 2))).toBeLessThan(1.5)
  const share = (height / Math.min(frame.width, frame.height)) * Math.sqrt(3) * margin
  expect(share).toBeGreaterThan(0.9)
  expect(share).toBeLessThan(1.02)
  expect(pixels.length / (width * height)).toBeGreaterThan(0.75)
}

const CAMERAS = {
  perspective: { camera: { position: [3, 4, 10], fov: 40 } },
  orthographic: { orthographic: true, camera: { position: [3, 4, 10], zoom: 20 } },
}
const CONTROLS = {
  OrbitControls: <OrbitControls makeDefault />,
  CameraControls: <CameraControls makeDefault />,
  'no controls': null,
}

async function mountBalls(controls, options) {
  const stage = await mount(
    <>
      {BALLS}
      {controls}
    </>,
    options,
  )
  if (controls) await vi.waitUntil(() => stage.three().controls)
  stage.draw()
  return stage
}

describe.for(Object.keys(CAMERAS))('%s', (view) => {
  it.for(Object.keys(CONTROLS))('frames things of any size with %s, from the same direction', async (name) => {
    const stage = await mountBalls(CONTROLS[name], { canvas: CAMERAS[view], width: 120 })
    const { camera } = stage.three()
    const [direction, { near, far }] = [camera.getWorldDirection(new Vector3()), camera]
    for (const id of ['speck', 'planet', 'ball']) {
      stage.store.getState().select(id)
      expect(frameSelection(stage.store, { animate: false })).toBe(true)
      expectFramed(stage.draw(0.1), id)
      expect(camera.getWorldDirection(new Vector3()).angleTo(direction)).toBeLessThan(1e-4)
    }
    expect([camera.near, camera.far]).toEqual([near, far])
    if (!CONTROLS[name]) return
    await stage.drag([
      [20, 20],
      [50, 30],
    ])
    for (let frame = 0; frame < 5; frame++) stage.draw(0.2)
    expect(camera.getWorldDirection(new Vector3()).angleTo(direction)).toBeGreaterThan(0.1)
    expectFramed(stage.draw(0.2), 'ball')
  })
})

it('a button outside the Canvas wakes a view that draws on demand, and CameraControls glide', async () => {
  const store = createPickingStore({ selection: [{ id: 'ball' }] })
  const places = []
  const controls = <CameraControls makeDefault smoothTime={0.1} onChange={() => places.push(0)} />
  const stage = await mount(
    <>
      {BALLS}
      {controls}
    </>,
    {
      canvas: { ...CAMERAS.perspective, frameloop: 'demand', gl: { preserveDrawingBuffer: true } },
      provider: { store },
      panel: <button onClick={() => frameSelection(store, { margin: 1.5 })}>Frame</button>,
    },
  )
  await page.getByRole('button', { name: 'Frame' }).click()
  await vi.waitFor(() => expectFramed(stage.shown(), 'ball', 1.5), { timeout: 30_000 })
  expect(places.length).toBeGreaterThan(1)
})

it('frames all that shows when nothing is selected, and a hidden part when that is', async () => {
  const stage = await mount(
    <>
      <Ball id="ball" color="red" radius={1} position-x={40} />
      <group visible={false}>
        <Ball id="speck" color="lime" radius={1} position-y={70} />
      </group>
      <OrbitControls makeDefault maxDistance={50} minDistance={0.5} />
    </>,
    { canvas: CAMERAS.perspective },
  )
  const controls = await vi.waitUntil(() => stage.three().controls)
  expect(frameSelection(stage.store)).toBe(true)
  expectFramed(stage.draw(), 'ball')
  expect([[], 'gone'].map((of) => frameSelection(stage.store, { of }))).toEqual([false, false])
  expectFramed(stage.draw(), 'ball')
  frameSelection(stage.store, { of: 'speck' })
  expect(controls.target.distanceTo(new Vector3(0, 70, 0))).toBeCloseTo(0)
  frameSelection(stage.store, { of: ['speck', 'ball'] })
  expect(controls.target.distanceTo(new Vector3(40, 0, 0))).toBeCloseTo(0)
  frameSelection(stage.store, { of: 'ball', margin: 100 })
  expect(controls.getDistance()).toBeCloseTo(50)
})

it('leaves out what an Appearance hides, down to one instance', async () => {
  const pair = new InstancedMesh(new SphereGeometry(), new MeshBasicMaterial({ color: 'lime' }), 2)
  pair.setMatrixAt(1, new Matrix4().setPosition(-30, 5, 0))
  const scene = (kept) => (
    <>
      <Ball id="ball" color="red" radius={1} position-x={40} />
      <Pickable id="speck" indexed>
        <primitive object={pair} />
      </Pickable>
      <Pickable id="planet" indexed>
        <Instances>
          <sphereGeometry />
          <meshBasicMaterial color="blue" />
          <Instance position-y={20} />
          <Instance position-y={-20} />
        </Instances>
      </Pickable>
      <Appearance of="all" except={[kept]} hidden />
    </>
  )
  const stage = await mount(scene({ id: 'ball' }), { canvas: CAMERAS.perspective })
  for (const kept of [{ id: 'ball' }, { id: 'speck', indices: [1] }, { id: 'planet', indices: [1] }]) {
    await stage.update(scene(kept))
    stage.draw()
    frameSelection(stage.store)
    expectFramed(stage.draw(), kept.id)
  }
})

it('is not carried on by what is left of a damped pan', async () => {
  const stage = await mountBalls(CONTROLS.OrbitControls, { canvas: CAMERAS.perspective })
  await stage.drag(
    [
      [20, 20],
      [120, 60],
    ],
    'Shift',
  )
  frameSelection(stage.store, { of: 'ball' })
  for (let frame = 0; frame < 10; frame++) stage.draw(0.02)
  expectFramed(stage.draw(), 'ball')
})

it('frames a box with a camera on a rig, and brings a single point to the middle', () => {
  const camera = new PerspectiveCamera(30, 2)
  new Group().add(camera).rotateY(1).translateX(5)
  const box = new Box3(new Vector3(1, 2, 3), new Vector3(2, 4, 9))
  frameBox(camera, box)
  const shown = box.clone().applyMatrix4(camera.matrixWorldInverse.clone().premultiply(camera.projectionMatrix))
  expect(new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1)).containsBox(shown)).toBe(true)
  frameBox(camera, new Box3(box.min, box.min))
  const { x, y, z } = box.min.clone().project(camera)
  expect([x, y, Math.abs(z) < 1]).toEqual([expect.closeTo(0), expect.closeTo(0), true])
  expect(() => frameBox(new Camera(), box)).toThrow('needs a PerspectiveCamera or an OrthographicCamera')
  expect(() => frameBox(camera, null)).toThrow('takes a Box3, not null')
  expect(() => frameBox(camera, box, { margin: 0 })).toThrow('margin is a number above 0, not 0')
})

it('says which layer it lacks, unless nothing has mounted yet', async () => {
  expect(frameSelection(createPickingStore())).toBe(false)
  const stage = await mount(BALLS, { layer: { id: 'front' } })
  expect(frameSelection(stage.store, { layer: 'front' })).toBe(true)
  expect(() => frameSelection(stage.store, { layer: 'top' })).toThrow('<PickingLayer id="top" />')
})
