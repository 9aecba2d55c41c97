import benchArm from '@pickable/scenes/models/bench-arm.urdf?raw'
import { Urdf, UrdfError } from 'react-three-pickable/urdf'
import { Box3, Vector3 } from 'three'
import { expect, it, vi } from 'vitest'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'
import { chain, expectKinematics, joint, link, meshesIn, robot } from '../testing/urdf.ts'

const CUBE = '<box size="1 1 1"/>'
const pair = (type, extra = '', name = 'hinge') =>
  robot(link('base', CUBE), link('arm', CUBE), joint(name, type, 'base', 'arm', `<origin xyz="0 2 0"/>${extra}`))
const find = (stage, name) => stage.three().scene.getObjectByName(name)
const rounded = (vector) => vector.toArray().map((part) => Number(part.toFixed(5)) + 0)
const placeOf = (object) => rounded(object.getWorldPosition(new Vector3()))

it('poses the bench arm, mimic included', async () => {
  const pose = { waist: 7, shoulder: 0.4, elbow: -9, wrist: 1, twist: -2, grip: 1 }
  const stage = await mount(<Urdf xml={benchArm} />, { initial: { pose }, strict: true })
  expectKinematics(stage.three().scene, benchArm, pose)
  expect(meshesIn(stage.three().scene)).toHaveLength(benchArm.split('<visual>').length - 1)
})

it("follows the format's defaults, and the order of roll, pitch and yaw", async () => {
  const xml = robot(
    ...['a', 'b', 'c', 'd', 'e'].map((name) => link(name)),
    joint('follower', 'revolute', 'd', 'e', '<mimic joint="bare" multiplier="-2" offset="0.1"/><limit upper="1"/>'),
    joint('bare', 'continuous', 'a', 'b', '<limit lower="0" upper="0.1"/>'),
    joint('locked', 'revolute', 'b', 'c', '<origin rpy="0.3 0.5 0.7"/><limit effort="1"/>'),
    joint('slide', 'prismatic', 'c', 'd', '<origin xyz="1 2 3"/><axis xyz="0 3 4"/><limit upper="2"/>'),
  )
  const pose = { bare: 1, locked: 1, slide: 3 }
  expectKinematics((await mount(<Urdf xml={xml} />, { initial: { pose } })).three().scene, xml, pose)
})

it.each([
  ['planar', { 'hinge:tx': 1, 'hinge:ty': 2, 'hinge:tz': 3 }, [1, 4, 0]],
  ['floating', { 'hinge:tx': 1, 'hinge:ty': 2, 'hinge:tz': 3 }, [1, 4, 3]],
  ['fixed', { hinge: 1 }, [0, 2, 0]],
])('moves a %s joint', async (type, pose, place) => {
  const stage = await mount(<Urdf xml={pair(type, '<axis xyz="0 0 1"/>')} />, { initial: { pose } })
  expect(placeOf(find(stage, 'arm'))).toEqual(place)
})

it('selects and poses two copies separately, root links included', async () => {
  const logs = captureLogs()
  const xml = pair('prismatic', '<limit upper="1"/>')
  const copy = (id, x) => <Urdf key={id} xml={xml} id={id} name={id} position-x={x} />
  const stage = await mount([copy('left', -2), copy('right', 2)], { canvas: FLAT_VIEW })
  stage.store.getState().setJointValue('right/hinge', 1)
  stage.draw()
  await stage.click(...stage.project(-2, 2, 0))
  await stage.click(...stage.project(3, 2, 0), 'Shift')
  await stage.click(...stage.project(2, 0, 0), 'Shift')
  expect(stage.ids()).toEqual(['left/hinge', 'right/hinge', 'right/base'])
  expect(logs).toEqual([])
})

it('keeps a root link apart from a joint of the same name', async () => {
  const stage = await mount(<Urdf xml={pair('fixed', '', 'base')} />, { canvas: FLAT_VIEW })
  stage.draw()
  expect((await stage.picker.pick(...stage.project(0, 2, 0))).path).toEqual(['base:link', 'base'])
})

it.each([
  ['<box size="1 2 3"/>', [1, 2, 3]],
  ['<cylinder radius="1" length="5"/>', [2, 2, 5]],
  ['<capsule radius="1" length="5"/>', [2, 2, 7]],
  ['<sphere radius="2"/>', [4, 4, 4]],
])('draws %s with a named material', async (shape, size) => {
  const glass = '<material name="glass"><color rgba="1 0.2 0 0.5"/></material>'
  const xml = robot(link('only', shape, '<origin xyz="1 0 0"/><material name="glass"/>'), glass)
  const [mesh] = meshesIn(find(await mount(<Urdf xml={xml} />), 'only'))
  expect(rounded(new Box3().setFromObject(mesh).getSize(new Vector3()))).toEqual(size)
  expect(placeOf(mesh)).toEqual([1, 0, 0])
  expect(mesh.material.color.getHexString()).toBe('ff3300')
  expect(mesh.material).toMatchObject({ opacity: 0.5, transparent: true })
})

it('mounts a chain as deep as the limit', async () => {
  expect(placeOf(find(await mount(<Urdf xml={chain(256)} />), 'l256'))).toEqual([0, 0, 256])
})

it('tells onError of a bad file once, and recovers with the next', async () => {
  const errors = []
  const show = (xml) => <Urdf xml={xml} onError={(error) => errors.push(error)} />
  const stage = await mount(show('<robot>'), { strict: true })
  await stage.update(show('<robot>'))
  expect(errors).toEqual([expect.any(UrdfError)])
  await stage.update(show(benchArm))
  await stage.update(show(pair('continuous')))
  expect(meshesIn(stage.three().scene)).toHaveLength(2)
  expect(placeOf(find(stage, 'arm'))).toEqual([0, 2, 0])
})

it('throws a bad file to the error boundary without onError', async () => {
  captureLogs()
  const stage = await mount(null)
  await stage.update(<Urdf xml="<sdf/>" />).catch(() => {})
  await vi.waitFor(() => expect(stage.errors[0]).toBeInstanceOf(UrdfError))
})

it('poses a faulty robot, and warns once of each fault, on the console unless onWarning is given', async () => {
  const logs = captureLogs()
  const xml = robot(
    link('a', CUBE),
    ...['b', 'c', 'd'].map((name) => link(name)),
    joint('pointless', 'prismatic', 'a', 'b', '<axis xyz="0 0 0"/><limit upper="9"/>'),
    joint('reversed', 'prismatic', 'b', 'c', '<axis xyz="0 1 0"/><limit lower="2" upper="-1"/>'),
    joint('orphan', 'prismatic', 'c', 'd', '<axis xyz="0 0 1"/><limit upper="3"/><mimic joint="gone" offset="7"/>'),
  )
  const warned = []
  const scene = () => [
    <Urdf key="logged" xml={xml} />,
    <Urdf key="handled" id="copy" xml={xml} onWarning={(warning) => warned.push(warning.joint)} />,
  ]
  const stage = await mount(scene(), { initial: { pose: { pointless: 1, reversed: 5, orphan: 5 } }, strict: true })
  await stage.update(scene())
  expect(placeOf(find(stage, 'd'))).toEqual([1, 2, 3])
  expect(warned).toEqual(['pointless', 'reversed', 'orphan'])
  expect(logs).toEqual(warned.map((name) => expect.stringContaining(`<joint name="${name}">`)))
})

it('draws and picks collision shapes on request, and says when there is nothing to draw', async () => {
  const hull = '<collision><origin xyz="1 0 0"/><geometry><box size="3 1 1"/></geometry></collision>'
  const bare = robot(`<link name="part">${hull}</link>`)
  const unguarded = robot(link('part', CUBE, '<material name="clear"><color rgba="0 0 1 0"/></material>'))
  const whole = unguarded.replace('</link>', `${hull}</link>`)
  const codes = []
  const stage = await mount(null, { canvas: FLAT_VIEW })
  const show = async (xml, shapes) => {
    await stage.update([
      <ambientLight key="light" intensity={Math.PI} />,
      <Urdf key="robot" xml={xml} shapes={shapes} onWarning={({ code }) => codes.push(code)} />,
    ])
    const frame = stage.draw()
    return [0, 2].map((x) => {
      const [red, , blue, alpha] = frame.at(...stage.project(x, 0, 0))
      if (alpha === 0) return 'none'
      return `${red > 2 * blue ? 'amber' : blue > 2 * red ? 'blue' : 'mixed'} ${alpha / 255}`
    })
  }
  const [none, amber] = ['none', 'amber 1']
  expect(await show(whole)).toEqual(['blue 1', none])
  expect(await show(whole, 'both')).toEqual(['mixed 1', 'amber 0.4'])
  expect(await show(whole, 'collision')).toEqual([amber, amber])
  expect((await stage.picker.pick(...stage.project(2, 0, 0))).id).toBe('part')
  expect(await show(bare, 'collision')).toEqual([amber, amber])
  expect(codes).toEqual([])
  expect(await show(bare)).toEqual([none, none])
  expect(await show(unguarded, 'collision')).toEqual([none, none])
  expect(codes).toEqual(['no-visuals', 'no-collisions'])
})
