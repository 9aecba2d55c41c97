import { CameraControls, Instance, Instances, OrthographicCamera, View } from '@react-three/drei'
import {
  createPickingStore,
  findPickable,
  frameSelection,
  Joint,
  Pickable,
  PickingLayer,
  PickStatic,
} from 'react-three-pickable'
import { applyTransforms, SelectionGizmo } from 'react-three-pickable/gizmo'
import {
  BatchedMesh,
  Bone,
  BoxGeometry,
  Matrix4,
  MeshBasicMaterial,
  Raycaster,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from 'three'
import { describe, expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { gizmoContract } from '../testing/contract/gizmo.tsx'
import { pixelsWhere } from '../testing/frame.ts'
import { Block, GREY, greyBox, mountGizmo, REACH } from '../testing/gizmo.tsx'
import { captureLogs, FLAT_VIEW, frames, mount, UNIT } from '../testing/stage.tsx'
import { WEBGL } from '../testing/webglBackend.ts'

const near = (numbers, digits = 5) => [...numbers].map((number) => expect.closeTo(number, digits))
const sidesOf = ({ min, max }) => [min.x, min.y, max.x, max.y]
const objectOf = (stage, id) => findPickable(stage.store, id).object
const placeOf = (stage, id) => objectOf(stage, id).getWorldPosition(new Vector3()).toArray()
const RIGHT_ANGLES = { mode: 'rotate', rotationSnap: Math.PI / 2 }
const CRATE = (
  <Pickable id="crate">
    <Block />
  </Pickable>
)

describe('on WebGL', () => gizmoContract(WEBGL))

it('keeps the grabbed point under the pointer in perspective, under a turned parent, with CameraControls', async () => {
  const stage = await mountGizmo(
    <group rotation={[0.3, 1, 0]} scale={[2, 1, 0.5]}>
      {CRATE}
    </group>,
    'crate',
    {},
    { canvas: { camera: { position: [4, 5, 9], fov: 40 } }, controls: <CameraControls makeDefault />, strict: true },
  )
  await stage.drag([stage.project(0.9, 0, 0), stage.project(2.9, 0, 0)])
  stage.draw(1)
  expect(placeOf(stage, 'crate')).toEqual(near([2, 0, 0], 1))
  expect([...stage.three().camera.position]).toEqual(near([4, 5, 9]))
  const ray = new Raycaster(new Vector3(0, 50, 50), new Vector3(0, 0, -1))
  expect(ray.intersectObject(stage.three().scene)).toEqual([])
  await stage.drag([
    [20, 20],
    [80, 20],
  ])
  stage.draw(1)
  expect(stage.three().camera.position.distanceTo(new Vector3(4, 5, 9))).toBeGreaterThan(1)
})

it('moves, turns and scales many round their middle, once each, and undoes it all', async () => {
  const stage = await mountGizmo(
    <>
      <Pickable id="left" position-x={-3}>
        <Block />
        <Pickable id="lid">
          <Block size={[0.5, 0.5, 0.5]} />
        </Pickable>
      </Pickable>
      <Pickable id="right" position-x={3}>
        <Block />
      </Pickable>
      <Pickable id="wall" locked position-y={-7}>
        <Pickable id="door" />
      </Pickable>
      <Joint id="hinge" type="revolute" axis="z" position-y={8} />
    </>,
    ['wall', 'door', 'hinge', 'lid', 'left', 'right'],
    { translationSnap: 0.5 },
  )
  const places = () => ['left', 'lid', 'right', 'door', 'hinge'].flatMap((id) => placeOf(stage, id).slice(0, 2))
  await stage.pull([0, 0, 0], [REACH, 0], [REACH + 1.6 * UNIT, 0])
  expect(places()).toEqual([-1.5, 0, -1.5, 0, 4.5, 0, 0, -7, 0, 8])
  await stage.setGizmo(RIGHT_ANGLES)
  await stage.turn([1.5, 0, 0])
  expect(places()).toEqual(near([1.5, -3, 1.5, -3, 1.5, 3, 0, -7, 0, 8]))
  await stage.setGizmo({ mode: 'scale', scaleSnap: 0.5 })
  // The handles follow the axes of what was selected last, whose x now points up.
  await stage.pull([1.5, 0, 0], [0, -REACH], [0, -2.1 * REACH])
  await stage.setGizmo(null)
  expect(sidesOf(greyBox(stage))).toEqual(near([1, -7, 2, 7], 1))

  const steps = JSON.parse(JSON.stringify(stage.ends()))
  expect(steps.map(({ mode, after }) => [mode, ...after.map(({ id }) => id)].join(' '))).toEqual([
    'translate left right',
    'rotate left right',
    'scale left right',
  ])
  for (const { before } of steps.toReversed()) applyTransforms(stage.store, before)
  expect(objectOf(stage, 'left').matrix).toEqual(new Matrix4().setPosition(-3, 0, 0))
  applyTransforms(stage.store, steps[2].after)
  expect(sidesOf(greyBox(stage))).toEqual(near([1, -7, 2, 7], 1))
})

it('shows no handles for what cannot move, and moves `of` by its origin along its own axes', async () => {
  const bone = new Bone()
  const skin = new SkinnedMesh(new BoxGeometry(), new MeshBasicMaterial())
  skin.bind(new Skeleton([bone]))
  skin.visible = false
  const stage = await mountGizmo(
    <>
      <Pickable id="wall" locked />
      <Pickable id="skin">
        <primitive object={skin} />
      </Pickable>
      <primitive object={bone} />
      <Pickable id="arm" rotation-z={Math.PI / 4}>
        <Block position-x={6} />
      </Pickable>
    </>,
    ['wall', 'skin', 'gone'],
  )
  const frame = stage.draw()
  expect(pixelsWhere(frame, (x, y) => frame.at(x, y)[0] !== frame.at(x, y)[1])).toEqual([])
  await stage.setGizmo({ of: [{ id: 'arm' }], pivot: 'origin', space: 'local', translationSnap: 2 })
  await stage.pull([0, 0, 0], [0.7 * REACH, -0.7 * REACH], [0.7 * REACH + 3 * UNIT, -0.7 * REACH])
  expect(placeOf(stage, 'arm')).toEqual(near([Math.SQRT2, Math.SQRT2, 0]))
})

it('keeps the shape of a child that turns in a stretched parent, and the child still follows its props', async () => {
  const scene = (props) => (
    <group scale={[4, 1, 1]}>
      <Pickable id="block" {...props}>
        <Block size={[1.5, 1, 1]} />
      </Pickable>
    </group>
  )
  const stage = await mountGizmo(scene(), 'block', { mode: 'rotate', rotationSnap: Math.PI / 4 })
  const block = objectOf(stage, 'block')
  const keys = Reflect.ownKeys(block)
  await stage.pull([0, 0, 0], [0.7 * REACH, 0.7 * REACH], [REACH, 0])
  await stage.setGizmo(null)
  // A bar of 6 by 1 at 45 degrees.
  const half = 3.5 * Math.SQRT1_2
  expect(sidesOf(greyBox(stage))).toEqual(near([-half, -half, half, half], 0.7))
  const turned = new Matrix4().makeRotationZ(Math.PI / 4).scale(new Vector3(4, 1, 1))
  expect(block.matrixWorld.elements).toEqual(near(turned.elements))
  expect((await stage.picker.pick(...stage.project(1.9, 1.9, 0))).id).toBe('block')

  const [{ before, after }] = stage.ends()
  const { quaternion, scale } = after[0]
  await stage.setGizmo(null, scene({ position: [1, 0, 0], quaternion, scale }))
  expect(block.matrixWorld.elements).toEqual(near(turned.setPosition(4, 0, 0).elements))
  await stage.setGizmo(null, scene({ position: [1, 0, 0], quaternion: [0, 0, 0, 1], scale: [1, 1, 1] }))
  expect(sidesOf(greyBox(stage))).toEqual(near([1, -0.5, 7, 0.5], 1))

  applyTransforms(stage.store, after)
  stage.draw()
  expect(block.matrixWorld.elements).toEqual(near(turned.setPosition(0, 0, 0).elements))
  applyTransforms(stage.store, before)
  expect(sidesOf(greyBox(stage))).toEqual(near([-3, -0.5, 3, 0.5], 1))
  expect(Reflect.ownKeys(block)).toEqual(keys)
})

it('moves batch items, drei Instances and the contents of a PickStatic, also from out of view', async () => {
  const batch = new BatchedMesh(4, 100, 100, new MeshBasicMaterial({ color: GREY }))
  const shape = batch.addGeometry(new BoxGeometry())
  for (const x of [-6, -3]) batch.setMatrixAt(batch.addInstance(shape), new Matrix4().setPosition(x, 0, 0))
  const stage = await mountGizmo(
    <PickStatic>
      <Pickable id="batch" indexed>
        <primitive object={batch} />
      </Pickable>
      <Pickable id="drei" indexed>
        <Instances frames={2}>
          <boxGeometry />
          <meshBasicMaterial color={GREY} />
          <Instance position-x={6} />
          <Instance position-x={3} />
        </Instances>
      </Pickable>
      {CRATE}
      {Array.from({ length: 100 }, (_, at) => (
        <Block key={at} position={[at, -40, 0]} />
      ))}
    </PickStatic>,
    [{ id: 'batch', indices: [1, 3] }, { id: 'drei', indices: [1] }, 'crate'],
    { translationSnap: 1 },
  )
  const row = (y) =>
    Promise.all([-6, -3, 0, 3, 6].map(async (x) => (await stage.picker.pick(...stage.project(x, y, 0)))?.id ?? null))
  expect(await row(0)).toEqual(['batch', 'batch', 'crate', 'drei', 'drei'])
  await stage.pull([0, 0, 0], [0, -REACH], [0, -REACH - 6 * UNIT])
  expect(await row(0)).toEqual(['batch', null, null, null, 'drei'])
  expect(await row(6)).toEqual([null, 'batch', 'crate', 'drei', null])

  await stage.setGizmo(null)
  applyTransforms(stage.store, [
    { id: 'batch', index: 1, position: [-3, 100, 0] },
    { id: 'drei', index: 1, position: [3, 100, 0] },
  ])
  stage.three().controls.target.y = stage.three().camera.position.y = 100
  expect(sidesOf(greyBox(stage))).toEqual(near([-3.5, 99.5, 3.5, 100.5], 1))
})

it('keeps up with a large selection, whose items may be deleted under it', async () => {
  const batch = new BatchedMesh(1201, 100, 100, new MeshBasicMaterial({ color: GREY }))
  const shape = batch.addGeometry(new BoxGeometry())
  const indices = Array.from({ length: 1201 }, () => batch.addInstance(shape))
  const stage = await mountGizmo(
    <Pickable id="batch" indexed>
      <primitive object={batch} />
    </Pickable>,
    { id: 'batch', indices },
    { translationSnap: 1, onStart: () => batch.deleteInstance(7) },
  )
  batch.deleteInstance(3)
  objectOf(stage, 'batch').position.y = -4
  await stage.pull([0, -4, 0], [REACH, 0], [REACH + 2 * UNIT, 0])
  await stage.setGizmo(null)
  expect(sidesOf(greyBox(stage))).toEqual(near([1.5, -4.5, 2.5, -3.5], 1))
})

it('puts things back on Escape, on a second finger and on unmounting, and moves them by touch and pen', async () => {
  const stage = await mountGizmo(CRATE, 'crate', { translationSnap: 1 })
  const at = (x) => stage.client(200 + REACH + x * UNIT, 200)
  const eye = stage.three().camera.position.clone()
  await commands.mouse([['move', ...at(0)], ['down'], ['move', ...at(2)]])
  expect(placeOf(stage, 'crate')).toEqual([2, 0, 0])
  await commands.mouse([['press', 'Escape'], ['move', ...at(4)], ['up']])
  await commands.touch([['start', [at(0)]], ['move', [at(2)]], ['start', [at(2), at(5)]], ['end']])
  await stage.settle()
  expect([placeOf(stage, 'crate'), stage.ids()]).toEqual([[0, 0, 0], ['crate']])

  await commands.touch([['start', [at(0)]], ['move', [at(1)]], ['move', [at(2)]], ['end']])
  await commands.pen([['move', ...at(2)], ['down'], ['move', ...at(3)], ['up']])
  await commands.mouse([['move', ...at(3)], ['down'], ['move', ...at(5)]])
  await stage.setGizmo(null)
  await commands.mouse([['up']])
  await stage.settle()
  expect([placeOf(stage, 'crate'), stage.ids()]).toEqual([[3, 0, 0], ['crate']])
  expect(stage.ends().map(({ cancelled, after }) => `${cancelled} ${after[0].position[0]}`)).toEqual([
    'true 0',
    'true 0',
    'false 2',
    'false 3',
    'true 3',
  ])
  expect([...stage.three().camera.position]).toEqual(near(eye))
})

it('draws on demand for a selection, a drag and an undo, and then rests', async () => {
  const canvas = { ...FLAT_VIEW, frameloop: 'demand', gl: { preserveDrawingBuffer: true } }
  let before
  const stage = await mount(
    <>
      {CRATE}
      <SelectionGizmo onEnd={(event) => ({ before } = event)} />
    </>,
    { canvas, width: 400, height: 400 },
  )
  const shows = (x, y) => vi.waitUntil(() => stage.shown().at(x, y)[3] > 0, { timeout: 30_000 })
  await shows(200, 200)
  stage.store.getState().select('crate')
  await shows(200 + REACH + 4, 200)
  await stage.drag([
    [200 + REACH, 200],
    [200 + REACH + 5 * UNIT, 200],
  ])
  await shows(293, 207)
  applyTransforms(stage.store, before)
  await shows(193, 207)
  await frames(5)
  const { frame } = stage.three().gl.info.render
  await frames(5)
  expect(stage.three().gl.info.render.frame).toBe(frame)
})

it('moves and frames in the one drei View that holds the selection', async () => {
  const view = (left, contents) => (
    <View style={{ position: 'absolute', top: 0, left, width: 200, height: 400 }}>
      <OrthographicCamera makeDefault zoom={UNIT} position-z={50} />
      <PickingLayer />
      <SelectionGizmo translationSnap={1} />
      {contents}
    </View>
  )
  const stage = await mount(<View.Port />, {
    width: 400,
    height: 400,
    layer: false,
    panel: (
      <>
        {view(0, <Block position-y={5} />)}
        {view(200, CRATE)}
      </>
    ),
  })
  await vi.waitUntil(() => findPickable(stage.store, 'crate'))
  stage.store.getState().select('crate')
  await vi.waitUntil(() => stage.draw().at(300 + REACH + 4, 200)[0] > 200, { timeout: 30_000 })
  await stage.drag([
    [300 + REACH, 200],
    [300 + REACH - 3 * UNIT, 200],
  ])
  expect(placeOf(stage, 'crate')).toEqual([-3, 0, 0])
  frameSelection(stage.store)
  const frame = stage.draw()
  const isGrey = ([x, y]) => frame.at(x, y)[0] === 128
  const spots = [
    [255, 245],
    [345, 245],
    [240, 245],
    [100, 100],
    [100, 120],
  ]
  expect(spots.map(isGrey)).toEqual([true, true, false, true, false])
})

it('names what is wrong with its props and with a transform', async () => {
  captureLogs()
  await expect(mount(<SelectionGizmo mode="move" />)).rejects.toThrow(
    'mode is "translate" or "rotate" or "scale", not "move"',
  )
  await expect(mount(<SelectionGizmo scaleSnap={-1} />)).rejects.toThrow('scaleSnap is a number above 0')
  const store = createPickingStore()
  expect(() => applyTransforms(store, [{ id: 'a', position: [0, NaN, 0] }])).toThrow('position of "a" must be')
  expect(() => applyTransforms(store, { id: 'a' })).toThrow('Transforms come in an array')
})
