import { createRef } from 'react'
import {
  blendPoses,
  IdScope,
  Joint,
  JointGizmo,
  jointTransform,
  parsePose,
  solveIk,
  useJointValue,
} from 'react-three-pickable'
import { Euler, Group, Matrix4, Quaternion, Vector3 } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { pixelsWhere } from '../testing/frame.ts'
import { Card } from '../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'

const near = (numbers, digits = 9) => numbers.map((number) => expect.closeTo(number, digits))
const placeOf = (stage, id, point = [0, 0, 0]) =>
  new Vector3(...point).applyMatrix4(jointTransform(stage.store, id)).toArray()

describe('joints with several coordinates', () => {
  it('own a key for each, translate first, then turn by Euler XYZ', async () => {
    const onChange = vi.fn()
    const stage = await mount(
      <Joint id="base" type="floating" limits={{ tx: [0, 1] }} defaultValue={{ rz: 0.3 }} onChange={onChange}>
        <Joint id="hip" type="ball" limits={[-0.5, 0.5]} position={[0, 2, 0]} />
        <Joint id="cart" type="planar" axis="y" />
      </Joint>,
    )
    stage.store
      .getState()
      .setPose({ 'base:tx': 7, 'base:ty': 2, 'base:rx': 0.1, 'base:ry': 0.2, 'hip:ry': -3, 'cart:tz': 4, 'cart:ry': 1 })
    const matrix = (position, ...angles) =>
      new Matrix4().makeRotationFromEuler(new Euler(...angles)).setPosition(...position)
    const local = (id) => jointTransform(stage.store, id, 'local').elements
    expect(local('base')).toEqual(near(matrix([1, 2, 0], 0.1, 0.2, 0.3).elements))
    expect(local('cart')).toEqual(near(matrix([0, 0, 4], 0, 1, 0).elements))
    expect(jointTransform(stage.store, 'hip').elements).toEqual(
      near(matrix([1, 2, 0], 0.1, 0.2, 0.3).multiply(matrix([0, 2, 0], 0, -0.5, 0)).elements),
    )
    expect(onChange.mock.calls).toEqual([[{ tx: 1, ty: 2, tz: 0, rx: 0.1, ry: 0.2, rz: 0.3 }]])
    expect(Object.keys(stage.store.getState().pose).filter((key) => key.startsWith('cart'))).toEqual([
      'cart:tx',
      'cart:tz',
      'cart:ry',
    ])
  })

  it('refuse a coordinate that they lack', async () => {
    captureLogs()
    await expect(mount(<Joint id="hip" type="ball" limits={{ tx: [0, 1] }} />)).rejects.toThrow(
      /"hip" names "tx", but it has rx, ry, rz/,
    )
  })
})

describe('mimic joints', () => {
  it("follow the leader's clamped value, in any order of mounting, and have no entry", async () => {
    const Panel = () => useJointValue('hand/third')
    const stage = await mount(
      <IdScope name="hand">
        <Joint id="third" type="prismatic" mimic={{ joint: 'second', multiplier: -1 }} />
        <Joint id="second" mimic={{ joint: 'first', multiplier: 2, offset: 0.5 }} />
        <Joint id="first" limits={[0, 1]} defaultValue={0.25} />
      </IdScope>,
      { panel: <Panel />, strict: true },
    )
    expect(placeOf(stage, 'hand/third')).toEqual([0, 0, -1])
    stage.store.getState().setPose({ 'hand/first': 9, 'hand/second': 4 })
    expect([placeOf(stage, 'hand/third'), stage.store.getState().pose]).toEqual([[0, 0, -2.5], { 'hand/first': 1 }])
    await expect.poll(() => stage.container.textContent).toBe('-2.5')
  })

  it('name a cycle', async () => {
    captureLogs()
    const ring = ['a', 'b', 'c'].map((id, at) => <Joint key={id} id={id} mimic={{ joint: 'bca'[at] }} />)
    await expect(mount(ring)).rejects.toThrow('cycle: "c" -> "a" -> "b" -> "c"')
  })
})

it.each([
  [{}, [5, 2, 0], [5, 4, 0]],
  [{ rotation: false }, [5, 2, 0], [7, 2, 0]],
  [{ scale: false }, [5, 2, 0], [5, 3, 0]],
  [{ position: false }, [0, 2, 0], [0, 4, 0]],
  [{ position: false, rotation: false, scale: false }, [1, 0, 0], [2, 0, 0]],
])('inherits %j', async (inherit, anchor, tip) => {
  const stage = await mount(
    <Joint id="wheel" position-x={5} scale={2}>
      <Joint id="gondola" position-x={1} inherit={inherit} />
    </Joint>,
  )
  stage.store.getState().setJointValue('wheel', Math.PI / 2)
  expect([placeOf(stage, 'gondola'), placeOf(stage, 'gondola', [1, 0, 0])]).toEqual([near(anchor), near(tip)])
})

it('drives an existing object from how it stands, and puts it back', async () => {
  const [model, node] = [new Group(), new Group()]
  model.add(node)
  node.position.set(2, 0, 0)
  node.rotation.z = Math.PI / 2
  const scene = (driven) => (
    <>
      <primitive object={model} />
      {driven && (
        <Joint id="node" object={node}>
          <Card position-x={2} />
        </Joint>
      )}
    </>
  )
  const stage = await mount(scene(true), { canvas: FLAT_VIEW, strict: true, initial: { pose: { node: Math.PI / 2 } } })
  expect([placeOf(stage, 'node', [2, 0, 0]), stage.picker.pickSync(100, 80).id, node.parent]).toEqual([
    near([0, 0, 0]),
    'node',
    model,
  ])
  await stage.update(scene(false))
  expect([node.position.toArray(), node.rotation.z, node.children]).toEqual([
    [2, 0, 0],
    expect.closeTo(Math.PI / 2),
    [],
  ])
})

it('saves, reads and blends poses', () => {
  const saved = `\uFEFF${JSON.stringify({ knee: 1, hip: 0.1 }, null, 2).replaceAll('\n', '\r\n')}`
  expect(blendPoses(parsePose(saved), { knee: 3, toe: 5 }, 0.25)).toEqual({ knee: 1.5, hip: 0.1, toe: 5 })
  expect(() => parsePose('{"knee":')).toThrow(/not valid JSON/)
  expect(() => parsePose('{"knee":"1,5"}')).toThrow(/"knee" must be a finite number, not "1,5"/)
  expect(() => parsePose('[1]')).toThrow(/object from joint ids to numbers/)
})

it("shows the selected joint's limits and value, and is not in the way", async () => {
  const stage = await mount(
    <>
      <Joint id="hinge" limits={[0, Math.PI / 2]} defaultValue={Math.PI / 4}>
        <Card size={[9, 9]} color="black" />
      </Joint>
      <JointGizmo color="lime" radius={40} />
    </>,
    { canvas: FLAT_VIEW },
  )
  const lit = (frame) => pixelsWhere(frame, (x, y) => frame.at(x, y)[1] > 30 && frame.at(x, y)[0] < 10)
  expect(lit(stage.draw())).toEqual([])
  await stage.click(100, 80)
  const frame = stage.draw()
  const greenAt = (degrees, radius) =>
    frame.at(100 + radius * Math.cos((degrees * Math.PI) / 180), 80 - radius * Math.sin((degrees * Math.PI) / 180))[1]
  expect([greenAt(70, 39), greenAt(120, 39), greenAt(20, 25), greenAt(70, 25)]).toEqual([204, 0, 64, 0])
  expect(stage.picker.pickSync(120, 70).id).toBe('hinge')
})

describe('inverse kinematics', () => {
  const arm = (elbow = {}, ref) => (
    <Joint id="shoulder">
      <Joint id="elbow" position-x={2} {...elbow}>
        <Joint id="wrist" position-x={2} ref={ref} />
      </Joint>
    </Joint>
  )
  const solved = (stage, options) => {
    const result = solveIk(stage.store, { end: 'wrist', ...options })
    stage.store.getState().setPose(result.pose)
    return result
  }

  it('reaches a point and an orientation, also from a straight arm towards its own base', async () => {
    const wrist = createRef()
    const stage = await mount(arm({}, wrist))
    expect(solved(stage, { target: [1, 0, 0], restarts: 0 }).reached).toBe(true)
    const orientation = new Quaternion().setFromEuler(new Euler(0, 0, 3))
    expect(solved(stage, { target: new Vector3(-1, 2, 0), point: [1, 0, 0], orientation }).reached).toBe(true)
    expect(placeOf(stage, 'wrist', [1, 0, 0])).toEqual(near([-1, 2, 0], 3))
    expect(wrist.current.getWorldQuaternion(new Quaternion()).angleTo(orientation)).toBeLessThan(1e-3)
  })

  it('gives the nearest pose for a target out of reach, and then holds still', async () => {
    const stage = await mount(arm({ limits: [0.5, 1] }))
    const first = solved(stage, { target: [0, 9, 0] })
    expect(first).toMatchObject({
      reached: false,
      distance: expect.closeTo(9 - 4 * Math.cos(0.25), 3),
      pose: { elbow: 0.5 },
    })
    for (let again = 0; again < 5; again++) expect(solved(stage, { target: [0, 9, 0] }).pose).toEqual(first.pose)
  })

  it('moves a mimic through its leader, and nothing above the root', async () => {
    const stage = await mount(arm({ mimic: { joint: 'shoulder', multiplier: -2 } }))
    const { pose, reached } = solved(stage, { target: [2, 0, 0] })
    expect([reached, Object.keys(pose), Math.cos(pose.shoulder)]).toEqual([
      true,
      ['shoulder', 'wrist'],
      expect.closeTo(0.5, 3),
    ])
    await stage.update(arm())
    expect(Object.keys(solved(stage, { target: [2, 0, 0], root: 'elbow' }).pose)).toEqual(['elbow', 'wrist'])
  })

  it('names what is wrong with a request', async () => {
    const { store } = await mount(arm())
    expect(() => solveIk(store, { end: 'toe', target: [0, 0, 0] })).toThrow(/end "toe" is not a mounted/)
    expect(() => solveIk(store, { end: 'elbow', root: 'wrist', target: [0, 0, 0] })).toThrow(
      /root "wrist" is not a joint above/,
    )
    expect(() => solveIk(store, { end: 'elbow', target: [0, Number.NaN, 0] })).toThrow(/target must be three finite/)
  })
})
