import clean from '@pickable/scenes/models/bench-arm.urdf?raw'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { parseUrdf, UrdfError } from 'react-three-pickable/urdf'
import { Euler, Quaternion } from 'three'
import { expect, it } from 'vitest'
import { chain, joint, link, robot } from '../testing/urdf.ts'

const before = (extra) => clean.replace('<link', `${extra}<link`)

it.each(
  Object.entries({
    'a byte-order mark': `\uFEFF${clean}`,
    CRLF: clean.replaceAll('\n', '\r\n'),
    'a comment before the declaration': `\n<!-- licence -->\n${clean}`,
    'comments that hold dashes, tags and xacro': before('<!-- a -- b <link name="${x}"/> <xacro:if/> --->'),
    'odd spacing': clean.replace(
      /(xyz|rgba|size)="(.*?)"/g,
      (_, name, text) => `${name} = ' ${text.replaceAll(' ', '\t\n  ')} '`,
    ),
    'other spellings of numbers': clean.replaceAll('"0 0 0.6"', '"+0. .0 6E-1"'),
    'an undeclared prefix on an attribute': clean.replace('<link', '<link drake:ignore="true"'),
    'a bare ampersand': before('<gazebo reference="nuts&bolts">R&D</gazebo>'),
    'a transmission': before('<transmission name="t"><joint name="elbow"/></transmission>'),
    'Gazebo tags': before(
      '<gazebo><joint name="x" type="ball"/><link name="y"/><sensor:camera a="$(find b)"/></gazebo>',
    ),
  }),
)('reads a file with %s like the clean one', (_, xml) => {
  expect(parseUrdf(xml)).toEqual(parseUrdf(clean))
})

const links = ['a', 'b', 'c'].map((name) => link(name)).join('')
const hinge = (extra, type = 'revolute') => robot(link('a'), link('b'), joint('j', type, 'a', 'b', extra))
const two = (first, second, type = 'continuous') =>
  robot(links, joint('j', 'continuous', 'a', 'b', first), joint('k', type, 'b', 'c', second))

it.each([
  [/Malformed XML.*line 4.*link/, '<!--\n-->\n<robot><link name="a">\n</robot>'],
  [/Malformed XML/, '<robot><!-- open'],
  [/empty/, ' \n'],
  [/UTF-16/, '<\0r\0'],
  [/top element is <sdf>/, '<sdf/>'],
  [/<!ENTITY> is not supported/, '<!DOCTYPE robot [<!ENTITY a "b">]><robot/>'],
  [/<robot>: it has no <link>/, robot()],
  [/<xacro:include> is unexpanded xacro/, robot('<xacro:include filename="a"/>')],
  [/<joint name="j"> <origin>: xyz=.* is unexpanded xacro/, hinge('<origin xyz="0 0 ${height}"/>')],
  [/<joint name="j"> <origin>: .*"0,5" is not a finite number. Use a point/, hinge('<origin xyz="0 0 0,5"/>')],
  [/"1e999" is not a finite number/, hinge('<limit upper="1e999"/>')],
  [/"0x10" is not a finite number/, hinge('<limit upper="0x10"/>')],
  [/<origin>: rpy="0 0" must be 3 numbers, not 2/, hinge('<origin rpy="0 0"/>')],
  [/<joint name="j">: the type "screw" is unknown/, hinge('', 'screw')],
  [/<joint name="j">: it has no <parent>/, robot('<joint name="j" type="fixed"/>')],
  [/<joint name="j">: its child is the unknown link "z"/, robot(link('a'), joint('j', 'fixed', 'a', 'z'))],
  [/<link name="a">: another link/, robot(link('a'), link('a'))],
  [/<joint name="j">: another joint/, two().replace('"k"', '"j"')],
  [/<link name="b">: no joint connects it/, robot(links)],
  [/cycle of joints: j -> k -> j/, robot(links, joint('j', 'fixed', 'b', 'c'), joint('k', 'fixed', 'c', 'b'))],
  [/"c" is already the child of "j"/, robot(links, joint('j', 'fixed', 'a', 'c'), joint('k', 'fixed', 'b', 'c'))],
  [/cycle of mimics: j -> k -> j/, two('<mimic joint="k"/>', '<mimic joint="j"/>')],
])('refuses with %s', (message, xml) => {
  expect(() => parseUrdf(xml)).toThrow(UrdfError)
  expect(() => parseUrdf(xml)).toThrow(message)
})

it.each([
  [/limit is 5000000/, robot(' '.repeat(5_000_000))],
  [/5001 links, and the limit is 5000/, chain(5000)],
  [/deeper than the limit of 256/, chain(257)],
  [/deeper than the limit of 256/, chain(4999)],
])('refuses quickly with %s', (message, xml) => {
  const start = performance.now()
  expect(() => parseUrdf(xml)).toThrow(message)
  expect(performance.now() - start).toBeLessThan(2000)
})

const BALL = '<sphere radius="1"/>'
const versioned = (version, xml) => xml.replace('<robot', `<robot version="${version}"`)
const turned = (attributes) => hinge(`<origin ${attributes}/>`)
const rolledBy = (roll) => ({ origin: { rpy: [expect.closeTo(roll), expect.closeTo(0), expect.closeTo(0)] } })

it.each([
  ['axis', /<axis>: it is zero/, hinge('<axis xyz="0 0 0"/>'), { axis: [1, 0, 0] }],
  ['limits', /lower="1" is above upper="-2"/, hinge('<limit lower="1" upper="-2"/>'), { limits: [-2, 1] }],
  ['mimic', /mimics the unknown joint "z"/, two('<mimic joint="z"/>'), { mimic: undefined }],
  ['mimic', /mimics "k", which is fixed/, two('<mimic joint="k"/>', '', 'fixed'), { mimic: undefined }],
  ['origin', /ROS ignores it unless/, turned('quat_xyzw="1 0 0 1"'), rolledBy(Math.PI / 2)],
  ['origin', /ignored, as in ROS/, versioned('1.0', turned('quat_xyzw="1 0 0 1"')), rolledBy(0)],
  ['origin', /both rpy and quat_xyzw/, versioned('1.1', turned('rpy="1 0 0" quat_xyzw="0 1 0 0"')), rolledBy(1)],
  ['origin', /quat_xyzw is zero/, versioned('1.1', turned('quat_xyzw="0 0 0 0"')), rolledBy(0)],
  ['origin', /must be 4 numbers, not 3/, versioned('1.1', turned('quat_xyzw="1 0 0"')), rolledBy(0)],
])('warns of a bad %s with %s, and names the joint', (code, cause, xml, mended) => {
  const { warnings, joints } = parseUrdf(xml.replace(link('a'), link('a', BALL)))
  expect(warnings).toEqual([{ code, joint: 'j', message: expect.stringMatching(cause) }])
  expect(warnings[0].message).toMatch(/^<joint name="j">/)
  expect(joints[0]).toMatchObject(mended)
})

it('reads quat_xyzw at any length, and exactly where pitch is a quarter turn', () => {
  const random = seededRandom(3)
  const poles = [-1, 1].flatMap((sign) => [0, 1e-9, 1e-6, 3e-4].map((off) => sign * (Math.PI / 2 - off)))
  const rotations = [
    ...poles.map((pitch) => new Quaternion().setFromEuler(new Euler(0.4, pitch, -2, 'ZYX')).toArray()),
    ...Array.from({ length: 200 }, () => Array.from({ length: 4 }, () => random() * 6 - 3)),
    [0.7071, 0, 0.7071, 0],
    [0, 0, 0, -1],
  ]
  for (const parts of rotations) {
    const origin = `<origin quat_xyzw="${parts.join(' ')}"/>`
    const xml = robot(link('a', BALL, origin), link('b'), joint('j', 'fixed', 'a', 'b', origin))
    const { joints, links: read, warnings } = parseUrdf(versioned('1.1', xml))
    expect(warnings).toEqual([])
    expect(read[0].visuals[0].origin).toEqual(joints[0].origin)
    const found = new Quaternion().setFromEuler(new Euler(...joints[0].origin.rpy, 'ZYX'))
    const error = found.multiply(new Quaternion(...parts).normalize().invert())
    expect(Math.hypot(error.x, error.y, error.z)).toBeLessThan(1e-12)
  }
})

it('gives a material name its first definition, as urdfdom does', () => {
  const paint = (name, red) => `<material name="${name}"><color rgba="${red} 0 0 1"/></material>`
  const paints = [paint('top', 0.1), paint('own', 0.2), paint('own', 0.3), paint('', 0.4), paint('', 0.5)]
  const visuals = paints.map((each) => `<visual><geometry>${BALL}</geometry>${each}</visual>`)
  const [only] = parseUrdf(robot(`<link name="a">${visuals.join('')}</link>`, paint('top', 0.9))).links
  expect(only.visuals.map(({ material }) => material.rgba[0])).toEqual([0.9, 0.2, 0.2, 0.4, 0.5])
})

it('leaves out a bad collision shape, and says when there are no visuals', () => {
  const shapes = [BALL, '<cone/>'].map((shape) => `<collision><geometry>${shape}</geometry></collision>`)
  const { links: read, warnings } = parseUrdf(robot(`<link name="a">${shapes.join('')}</link>`))
  expect(read[0].collisions.map(({ geometry }) => geometry)).toEqual([{ type: 'sphere', radius: 1 }])
  expect(warnings).toEqual([
    { code: 'collision', message: expect.stringMatching(/^<link name="a"> <collision>.*<cone>.*left out/) },
    { code: 'no-visuals', message: expect.stringMatching(/no link has a <visual>.*collision shapes can be shown/) },
  ])
  expect(parseUrdf(clean).warnings).toEqual([])
})

it.each([
  [/<mesh>: it has no filename/, '<geometry><mesh filename=""/></geometry>'],
  [/<mesh>: scale="2" must be 3 numbers/, '<geometry><mesh filename="a.stl" scale="2"/></geometry>'],
  [/<mesh>: filename=.* is unexpanded xacro/, '<geometry><mesh filename="$(find a)/b.stl"/></geometry>'],
  [/<box>: it has no size/, '<geometry><box/></geometry>'],
  [/<sphere>: radius="-1" must not be negative/, '<geometry><sphere radius="-1"/></geometry>'],
  [/<cone>: it is not a shape/, '<geometry><cone/></geometry>'],
  [/<geometry>: it has no shape/, '<geometry/>'],
  [/<visual>: it has no <geometry>/, ''],
  [/<origin>: xyz="0 0" must be 3 numbers/, `<origin xyz="0 0"/><geometry>${BALL}</geometry>`],
])('leaves out only the visual with %s', (cause, bad) => {
  const visuals = `<visual>${bad}</visual><visual><geometry>${BALL}</geometry></visual>`
  const { links: read, warnings } = parseUrdf(robot(`<link name="a">${visuals}</link>`))
  expect(read[0].visuals.map(({ geometry }) => geometry)).toEqual([{ type: 'sphere', radius: 1 }])
  expect(warnings).toEqual([{ code: 'visual', message: expect.stringMatching(cause) }])
  expect(warnings[0].message).toMatch(/^<link name="a"> <visual>.*\. This visual is left out\.$/)
})

it.each(['1 0 0', '1 0 0 1 1', '1,0,0,1', 'red', '255 0 0 255', '${red}'])(
  'keeps a shape and its texture without the colour "%s", inline or by name',
  (rgba) => {
    const paint = (name) => `<material name="${name}"><color rgba="${rgba}"/><texture filename="a&b.png"/></material>`
    const shapes = [link('a', BALL, paint('own')), link('b', BALL, '<material name="top"/>')]
    const { links: read, warnings } = parseUrdf(robot(...shapes, paint('top'), joint('j', 'fixed', 'a', 'b')))
    expect(read.map(({ visuals }) => visuals[0].material)).toEqual([{ texture: 'a&b.png' }, { texture: 'a&b.png' }])
    expect(warnings).toEqual(
      ['top', 'own'].map((name) => ({
        code: 'material',
        message: expect.stringMatching(`<material name="${name}"> <color>: .*rgba=.*This colour is left out`),
      })),
    )
  },
)
