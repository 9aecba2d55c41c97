import { OrbitControls } from '@react-three/drei'
import { Joint, JointDragging, jointTransform } from 'react-three-pickable'
import { Vector3 } from 'three'
import { expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { FLAT_VIEW, mount } from '../testing/stage.tsx'

const link = (
  <mesh position-x={2}>
    <boxGeometry args={[2.4, 1, 1]} />
    <meshBasicMaterial />
  </mesh>
)
const OBLIQUE = { camera: { position: [3, 4, 10], fov: 45 } }

async function rig(joint, { canvas = FLAT_VIEW, orbit = false, ...dragging } = {}) {
  const stage = await mount(
    <>
      {joint}
      <JointDragging {...dragging} />
      {orbit && <OrbitControls enableDamping={false} />}
    </>,
    { canvas },
  )
  return Object.assign(stage, {
    value: (key = 'joint') => stage.store.getState().pose[key],
    /** Presses on the first point and moves through the rest, without letting go. */
    hold: ([first, ...rest]) =>
      commands.mouse([
        ['move', ...stage.client(...first)],
        ['down'],
        ...rest.map((point) => ['move', ...stage.client(...point), 3]),
      ]),
    /** Drags, and gives how far the grabbed point ends up from the pointer, in pixels. */
    async slipOf(id, from, to) {
      const { point } = stage.picker.pickSync(...from)
      point.applyMatrix4(jointTransform(stage.store, id).invert())
      await stage.drag([from, to])
      const [x, y] = stage.project(...point.applyMatrix4(jointTransform(stage.store, id)))
      return Math.hypot(x - to[0], y - to[1])
    },
  })
}

const onCircle = (...degrees) =>
  degrees.map((angle) => [100 + 50 * Math.cos((angle * Math.PI) / 180), 80 - 50 * Math.sin((angle * Math.PI) / 180)])

it('is opt-in, and leaves a click a click', async () => {
  const scene = <Joint id="joint">{link}</Joint>
  const stage = await mount(scene, { canvas: FLAT_VIEW })
  await stage.drag(onCircle(0, 45))
  await stage.update(
    <>
      {scene}
      <JointDragging />
    </>,
  )
  await stage.drag([
    [150, 80],
    [150, 82],
  ])
  expect([stage.store.getState().pose, stage.ids()]).toEqual([{ joint: 0 }, ['joint']])
})

it('leaves no offset after going past a limit and back, and reports one start and one end', async () => {
  const [onDragStart, onDragEnd] = [vi.fn(), vi.fn()]
  const stage = await rig(
    <Joint id="joint" limits={[-1, 1]}>
      {link}
    </Joint>,
    { onDragStart, onDragEnd },
  )
  await stage.hold(onCircle(0, 45, 90, 150, 200))
  expect(stage.value()).toBe(1)
  await commands.mouse([...onCircle(150, 90, 30).map((point) => ['move', ...stage.client(...point), 3]), ['up']])
  expect(stage.value()).toBeCloseTo(Math.PI / 6, 2)
  expect(onDragStart.mock.calls).toEqual([[{ id: 'joint', before: { joint: 0 } }]])
  expect(onDragEnd.mock.calls).toEqual([
    [{ id: 'joint', before: { joint: 0 }, after: { joint: stage.value() }, cancelled: false }],
  ])
})

it('turns a continuous joint past 360 degrees', async () => {
  const stage = await rig(<Joint id="joint">{link}</Joint>)
  await stage.drag(onCircle(0, 60, 120, 180, 240, 300, 360, 420, 450))
  expect(stage.value()).toBeCloseTo(2.5 * Math.PI, 2)
})

it.each([0, 90, 180])('slides under the pointer when the rest frame is turned by %i degrees', async (degrees) => {
  const turn = (degrees * Math.PI) / 180
  const stage = await rig(
    <group scale={0.5}>
      <Joint id="joint" type="prismatic" axis="x" rotation-z={turn}>
        {link}
      </Joint>
    </group>,
    { canvas: OBLIQUE },
  )
  const at = (along) => stage.project(Math.cos(turn) * along, Math.sin(turn) * along, 0.25)
  expect(await stage.slipOf('joint', at(1), at(2.5))).toBeLessThan(0.5)
  expect(stage.value()).toBeCloseTo(3, 1)
})

it.each([
  ['a hinge with a pivot', { pivot: [1, 0, 0] }, [1, 1.5, 0.5]],
  ['a ball', { type: 'ball' }, [1, 1.5, 1]],
  ['a planar joint', { type: 'planar' }, [-1, 2, 0.5]],
  ['a floating joint', { type: 'floating' }, [-1, -2, 0]],
])('keeps the grabbed point of %s under the pointer', async (_, props, to) => {
  const stage = await rig(
    <Joint id="joint" {...props}>
      {link}
    </Joint>,
    { canvas: OBLIQUE },
  )
  expect(await stage.slipOf('joint', stage.project(2.5, 0, 0.5), stage.project(...to))).toBeLessThan(0.5)
})

it.each([0, -Math.PI / 2])('keeps a hinge that is seen edge-on controllable from %d', async (start) => {
  const stage = await rig(
    <Joint id="joint" axis="y" defaultValue={start}>
      {link}
    </Joint>,
  )
  const from = start === 0 ? [150, 80] : [100, 80]
  expect(await stage.slipOf('joint', from, [125, 80])).toBeLessThan(0.5)
  const before = stage.value()
  await stage.drag([
    [125, 80],
    [5, 80],
  ])
  expect(stage.value()).toBeLessThan(before - Math.PI / 2)
})

it('follows a finger while the orbit camera holds still', async () => {
  const stage = await rig(<Joint id="joint">{link}</Joint>, { orbit: true })
  const [first, ...rest] = onCircle(0, 30, 60, 90).map((point) => [stage.client(...point)])
  await commands.touch([['start', first], ...rest.map((fingers) => ['move', fingers]), ['end']])
  await expect.poll(stage.value).toBeCloseTo(Math.PI / 2, 1)
  expect(stage.three().camera.position.distanceTo(new Vector3(0, 0, 50))).toBeLessThan(1e-6)
  await stage.drag([
    [20, 140],
    [40, 140],
  ])
  expect(stage.three().camera.position.x).toBeLessThan(-1)
})

it('keeps a finger from scrolling the page when there are no controls', async () => {
  const stage = await rig(<Joint id="joint">{link}</Joint>)
  const [first, ...rest] = onCircle(0, 30, 60, 90).map((point) => [stage.client(...point)])
  await commands.touch([['start', first], ...rest.map((fingers) => ['move', fingers]), ['end']])
  await expect.poll(stage.value).toBeCloseTo(Math.PI / 2, 1)
})

it('ends on a release outside the canvas, and is cancelled by Escape', async () => {
  const onDragEnd = vi.fn()
  const stage = await rig(<Joint id="joint">{link}</Joint>, { onDragEnd })
  await stage.hold([
    [150, 80],
    [150, 130],
    [400, 380],
  ])
  await commands.mouse([['up'], ['move', ...stage.client(150, 20), 3]])
  const ended = stage.value()
  expect(ended).toBeCloseTo(-Math.PI / 4, 2)
  await stage.hold(onCircle(-45, 0, 45))
  await commands.mouse([['press', 'Escape'], ['move', ...stage.client(100, 20), 3], ['up']])
  expect([stage.value(), onDragEnd.mock.calls.map(([{ cancelled }]) => cancelled)]).toEqual([ended, [false, true]])
})

it('moves a mimic through its leader, only reports to a controlled joint, and respects draggable', async () => {
  const onChange = vi.fn()
  const stage = await rig(
    <>
      <Joint id="leader" value={0} onChange={onChange} />
      <Joint id="joint" mimic={{ joint: 'leader', multiplier: -2 }}>
        {link}
      </Joint>
    </>,
  )
  await stage.drag(onCircle(0, 45, 90))
  expect([stage.value('leader'), onChange.mock.lastCall[0]]).toEqual([0, expect.closeTo(-Math.PI / 4, 2)])
  await stage.update(
    <>
      <Joint id="locked" draggable={false}>
        {link}
      </Joint>
      <JointDragging />
    </>,
  )
  await stage.drag(onCircle(0, 45))
  expect(stage.value('locked')).toBe(0)
})

it('moves a whole chain in IK mode', async () => {
  const stage = await rig(
    <Joint id="shoulder" position-x={-4}>
      {link}
      <Joint id="joint" position-x={3.5}>
        {link}
      </Joint>
    </Joint>,
    { mode: 'ik' },
  )
  expect(await stage.slipOf('joint', [140, 80], [50, 15])).toBeLessThan(0.5)
  expect(Math.abs(stage.value('shoulder'))).toBeGreaterThan(0.05)
})
