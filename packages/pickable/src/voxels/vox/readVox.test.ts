import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Box3, REVISION, Vector3 } from 'three'
import { VOXLoader } from 'three/addons/loaders/VOXLoader.js'
import { expect, it } from 'vitest'
import { MAX_BYTES } from './limits.ts'
import { readVox, VoxError } from './readVox.ts'

const ints = (...values) => values.flatMap((value) => [0, 8, 16, 24].map((shift) => (value >> shift) & 255))
const ascii = (text) => [...new TextEncoder().encode(text)]
const sized = (text) => [...ints(text.length), ...ascii(text)]
const dictionary = (entries) => [...ints(Object.keys(entries).length), ...Object.entries(entries).flat().flatMap(sized)]
const chunk = (tag, content, children = []) => [
  ...ascii(tag),
  ...ints(content.length, children.length),
  ...content,
  ...children,
]
const file = (...chunks) => Uint8Array.from([...ascii('VOX '), ...ints(150), ...chunk('MAIN', [], chunks.flat())])
const model = (size, voxels) => [
  ...chunk('SIZE', ints(...size)),
  ...chunk('XYZI', [...ints(voxels.length), ...voxels.flat()]),
]
const transform = (id, child, frame = {}) => chunk('nTRN', [...ints(id, 0, child, -1, 0, 1), ...dictionary(frame)])
const group = (id, children) => chunk('nGRP', ints(id, 0, children.length, ...children))
const shape = (id, index) => chunk('nSHP', ints(id, 0, 1, index, 0))
const times = (length, make) => Array.from({ length }, (_, index) => make(index))

function voxelsOf(bytes, options) {
  const found = []
  readVox(bytes, options).grid.forEach((...voxel) => found.push(voxel))
  return found.toSorted((a, b) => a[3] - b[3] || a[0] - b[0])
}

const DOT = model([1, 1, 1], [[0, 0, 0, 1]])
const BAR = model(
  [3, 1, 1],
  [
    [0, 0, 0, 2],
    [2, 0, 0, 3],
  ],
)
const RGBA = chunk('RGBA', times(256, (index) => [index, 2, 171, 255]).flat())
// Code 17 is a quarter turn about Z, from X to Y.
const SCENE = file(
  DOT,
  BAR,
  transform(0, 1, { _t: '100 0 0' }),
  group(1, [2, 4, 6]),
  transform(2, 3, { _t: '-5 2 7' }),
  shape(3, 0),
  transform(4, 5, { _r: '17', _t: '0 10 0' }),
  shape(5, 1),
  transform(6, 3),
  chunk('MATL', ints(1, 0)),
  RGBA,
)

it('turns Z up into Y up without mirroring', () => {
  const axes = model(
    [4, 4, 4],
    [
      [3, 0, 0, 1],
      [0, 3, 0, 2],
      [0, 0, 3, 3],
    ],
  )
  expect(voxelsOf(file(axes))).toEqual([
    [3, 0, -1, 1],
    [0, 0, -4, 2],
    [0, 3, -1, 3],
  ])
})

it("gives the default palette, or the file's own from value 1", () => {
  const { palette } = readVox(file(DOT))
  expect(palette).toHaveLength(256)
  expect([1, 2, 216, 255].map((value) => palette[value])).toEqual(['#ffffff', '#ffffcc', '#ee0000', '#111111'])
  expect([1, 255].map((value) => readVox(SCENE).palette[value])).toEqual(['#0002ab', '#fe02ab'])
})

it("has the same 255 default colours as three's loader", () => {
  const parsed = new VOXLoader().parse(file(DOT).buffer)
  // Older loaders give the list of chunks itself.
  const [{ palette }] = parsed.chunks ?? parsed
  const rgb = (abgr) => ((abgr & 0xff) << 16) | (abgr & 0xff00) | ((abgr >> 16) & 0xff)
  expect(readVox(file(DOT)).palette).toEqual(palette.map((abgr) => `#${rgb(abgr).toString(16).padStart(6, '0')}`))
})

it('places shared and turned models by their nested transforms', () => {
  expect(voxelsOf(SCENE)).toEqual([
    [95, 7, -3, 1],
    [100, 0, -1, 1],
    [99, 0, -10, 2],
    [99, 0, -12, 3],
  ])
})

// Before r182 the loader reads no transforms, so there is nothing to compare with.
it.skipIf(Number.parseInt(REVISION, 10) < 182)("agrees with three's loader on all 48 orientations", () => {
  const codes = times(128, (code) => code).filter((code) => new Set([code & 3, (code >> 2) & 3, 3]).size === 3)
  expect(codes).toHaveLength(48)
  for (const code of codes) {
    const bytes = file(model([4, 6, 8], [[3, 1, 7, 1]]), transform(0, 1, { _r: `${code}`, _t: '5 -9 2' }), shape(1, 0))
    const centre = new Box3().setFromObject(new VOXLoader().parse(bytes.buffer).scene).getCenter(new Vector3())
    expect(voxelsOf(bytes)).toEqual([[...centre.floor().toArray(), 1]])
  }
})

it('takes the models of a file with no scene as the frames of an animation', () => {
  const bytes = file(chunk('PACK', ints(2)), DOT, BAR)
  expect(readVox(bytes)).toMatchObject({ frameCount: 2, hiddenCount: 0 })
  expect(voxelsOf(bytes)).toEqual(voxelsOf(file(DOT)))
  for (const frame of [1, 9]) expect(voxelsOf(bytes, { frame })).toEqual(voxelsOf(file(BAR)))
  for (const frame of [-1, 0.5, Number.NaN]) expect(() => readVox(bytes, { frame })).toThrow(/frame must be a whole/)
  expect(readVox(SCENE)).toMatchObject({ frameCount: 1, hiddenCount: 0 })
})

const dot = (value) => model([1, 1, 1], [[0, 0, 0, value]])
const keyedTransform = (id, child, { layer = 0, ...attributes }, ...frames) =>
  chunk('nTRN', [
    ...ints(id),
    ...dictionary(attributes),
    ...ints(child, -1, layer, frames.length),
    ...frames.flatMap(dictionary),
  ])
const keyedShape = (id, attributes, keys) =>
  chunk('nSHP', [
    ...ints(id),
    ...dictionary(attributes),
    ...ints(keys.length),
    ...keys.flatMap(([frame, index]) => [...ints(index), ...dictionary({ _f: `${frame}` })]),
  ])
const layer = (id, attributes) => chunk('LAYR', [...ints(id), ...dictionary(attributes), ...ints(-1)])

it('leaves out hidden objects, groups and layers, and never lets them overwrite what is visible', () => {
  const bytes = file(
    dot(1),
    dot(2),
    keyedTransform(0, 1, { layer: -1 }, {}),
    group(1, [2, 3, 4, 5, 6]),
    keyedTransform(2, 10, { _name: 'shown', _hidden: '0' }, {}),
    keyedTransform(3, 11, { _hidden: '1' }, {}),
    keyedTransform(4, 11, { _hidden: '1' }, { _t: '1 0 0' }),
    keyedTransform(5, 11, { layer: 3 }, { _t: '2 0 0' }),
    keyedTransform(6, 7, { _hidden: '1' }, {}),
    group(7, [8]),
    keyedTransform(8, 11, { _hidden: '0' }, { _t: '3 0 0' }),
    shape(10, 0),
    shape(11, 1),
    layer(0, { _hidden: '0' }),
    layer(3, { _name: 'drafts', _hidden: '1' }),
  )
  expect(voxelsOf(bytes)).toEqual([[0, 0, -1, 1]])
  expect(voxelsOf(bytes, { includeHidden: true })).toEqual([0, 1, 2, 3].map((x) => [x, 0, -1, x === 0 ? 1 : 2]))
  for (const includeHidden of [false, true]) expect(readVox(bytes, { includeHidden }).hiddenCount).toBe(4)
})

it('holds a model until its next keyframe, slides a position between two, and loops when told to', () => {
  const animated = (attributes) =>
    file(
      dot(1),
      dot(2),
      keyedTransform(0, 1, {}, { _f: '5', _t: '-10 0 0' }, { _f: '1' }),
      keyedShape(1, attributes, [
        [2, 1],
        [0, 0],
      ]),
    )
  const played = (bytes) =>
    times(7, (frame) => voxelsOf(bytes, { frame }).map(([x, , , value]) => `${value} at ${x}`)).join()
  expect(readVox(animated({})).frameCount).toBe(6)
  expect(played(animated({}))).toBe('1 at 0,1 at 0,2 at -2,2 at -5,2 at -7,2 at -10,2 at -10')
  expect(played(animated({ _loop: '1' }))).toBe('1 at 0,1 at 0,2 at -2,1 at -5,1 at -7,2 at -10,1 at -10')
})

it('reads an ArrayBuffer, and a view into a larger one', () => {
  expect(voxelsOf(SCENE.buffer)).toEqual(voxelsOf(SCENE))
  expect(voxelsOf(Uint8Array.from([9, ...SCENE, 9]).subarray(1, -1))).toEqual(voxelsOf(SCENE))
})

it('refuses every truncation', () => {
  for (let length = 0; length < SCENE.length; length++)
    expect(() => readVox(SCENE.subarray(0, length))).toThrow(/truncated/)
})

const doubling = (levels) => [...times(levels, (id) => group(id, [id + 1, id + 1])), shape(levels, 0)]
const scattered = () => {
  const sparse = model(
    [256, 256, 256],
    times(512, (at) => [(at & 7) * 32, ((at >> 3) & 7) * 32, (at >> 6) * 32, 1]),
  )
  const moves = times(33, (at) => transform(at + 2, 1, { _t: `${at * 256} 0 0` }))
  return file(
    sparse,
    group(
      0,
      times(33, (at) => at + 2),
    ),
    shape(1, 0),
    ...moves,
  )
}

it.each([
  ['not a MagicaVoxel', () => Uint8Array.from(ascii('<!doctype html>'))],
  ['version 7', () => file(DOT).with(4, 7)],
  ['MAIN', () => file(DOT).with(8, 0)],
  ['no model', () => file()],
  ['no SIZE', () => file(chunk('XYZI', ints(0)))],
  ['no XYZI', () => file(DOT, chunk('SIZE', ints(1, 1, 1)))],
  ['XYZI chunk ends', () => file(chunk('SIZE', ints(1, 1, 1)), chunk('XYZI', ints(-1)))],
  ['outside its 1 x 1 x 1', () => file(model([1, 1, 1], [[0, 1, 0, 1]]))],
  ['node 1, which', () => file(DOT, transform(0, 1))],
  ['model 4, which', () => file(DOT, shape(0, 4))],
  ['two scene nodes', () => file(DOT, shape(0, 0), shape(0, 0))],
  ['rotation code 0', () => file(DOT, transform(0, 1, { _r: '0' }), shape(1, 0))],
  ['translation', () => file(DOT, transform(0, 1, { _t: '1 0.5 x' }), shape(1, 0))],
  ['frame number', () => file(DOT, keyedShape(0, {}, [['first', 0]]))],
  ['100000 keyframes', () => file(DOT, chunk('nSHP', ints(0, 0, 100_001)))],
  ['attributes', () => file(DOT, chunk('nGRP', ints(0, 257)))],
  ['cycle', () => file(DOT, transform(0, 1), group(1, [0]))],
  ['128 nodes deep', () => file(DOT, ...times(128, (id) => transform(id, id + 1)), shape(128, 0))],
  ['more than 100000 nodes', () => file(DOT, ...doubling(60))],
  [
    'the limit is 16777216',
    () =>
      file(
        model(
          [1, 1, 1],
          times(2000, () => [0, 0, 0, 1]),
        ),
        ...doubling(14),
      ),
  ],
  ['beyond 2097152', () => file(DOT, transform(0, 1, { _t: '3000000 0 0' }), shape(1, 0))],
  ['16384 chunks', scattered],
  ['128 MiB', () => new Uint8Array(MAX_BYTES + 1)],
])('refuses a file quickly, saying "%s"', (message, make) => {
  const bytes = make()
  const start = performance.now()
  expect(() => readVox(bytes)).toThrow(
    expect.objectContaining({ name: 'VoxError', message: expect.stringContaining(message) }),
  )
  expect(performance.now() - start).toBeLessThan(2000)
})

it('reads a corrupted file or throws a VoxError', () => {
  const random = seededRandom(6)
  const below = (limit) => Math.floor(random() * limit)
  const outcomes = times(4000, () => {
    const bytes = SCENE.slice()
    // The palette's colours can be anything, so the damage goes before them.
    for (let left = below(3); left >= 0; left--) bytes[below(SCENE.length - 1024)] = below(random() < 0.5 ? 8 : 256)
    try {
      readVox(bytes)
      return 'read'
    } catch (error) {
      return error instanceof VoxError ? 'refused' : error
    }
  })
  expect(new Set(outcomes)).toEqual(new Set(['read', 'refused']))
})
