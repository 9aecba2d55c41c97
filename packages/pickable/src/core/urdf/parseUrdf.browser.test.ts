import clean from '@pickable/scenes/models/bench-arm.urdf?raw'
import { parseUrdf, UrdfError } from 'react-three-pickable/urdf'
import { expect, it } from 'vitest'
import { chain, joint, link, robot } from '../../testing/urdf.ts'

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
  [/<joint name="j"> <axis>: it is zero/, hinge('<axis xyz="0 0 0"/>')],
  [/<limit>: lower="1" is above upper="0"/, hinge('<limit lower="1"/>')],
  [/<joint name="j">: the type "screw" is unknown/, hinge('', 'screw')],
  [/<joint name="j">: it has no <parent>/, robot('<joint name="j" type="fixed"/>')],
  [/<link name="a"> <visual> <geometry> <box>: it has no size/, robot(link('a', '<box/>'))],
  [/<sphere>: radius="-1" must not be negative/, robot(link('a', '<sphere radius="-1"/>'))],
  [/<cone>: it is not a shape/, robot(link('a', '<cone/>'))],
  [/<joint name="j">: its child is the unknown link "z"/, robot(link('a'), joint('j', 'fixed', 'a', 'z'))],
  [/<link name="a">: another link/, robot(link('a'), link('a'))],
  [/<joint name="j">: another joint/, two().replace('"k"', '"j"')],
  [/<link name="b">: no joint connects it/, robot(links)],
  [/cycle of joints: j -> k -> j/, robot(links, joint('j', 'fixed', 'b', 'c'), joint('k', 'fixed', 'c', 'b'))],
  [/"c" is already the child of "j"/, robot(links, joint('j', 'fixed', 'a', 'c'), joint('k', 'fixed', 'b', 'c'))],
  [/cycle of mimics: j -> k -> j/, two('<mimic joint="k"/>', '<mimic joint="j"/>')],
  [/mimics the unknown joint "z"/, two('<mimic joint="z"/>')],
  [/mimics "k", which is fixed/, two('<mimic joint="k"/>', '', 'fixed')],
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
