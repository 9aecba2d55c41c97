import { boundsOf, createPickingStore, parseSelection } from 'react-three-pickable/core'
import { expect, it } from 'vitest'
import saved from '../../testing/version-1/selection.json?raw'

it('reads a saved selection, as text or parsed', () => {
  const selection = [{ id: 'pump' }, { id: 'left/elbow' }, { id: 'bolts', indices: [0, 4, 70_000], activeIndex: 4 }]
  for (const value of [saved, `\uFEFF${saved}`, JSON.parse(saved)])
    expect(parseSelection(value)).toStrictEqual(selection)
})

it('gives a tidy copy', () => {
  const indices = [1, 2]
  const parsed = parseSelection([
    { id: 'a', indices: [5, 1, 5], activeIndex: null },
    { id: 'b', note: 'mine', activeIndex: 'x' },
    { id: 'none', indices: [] },
    { id: 'c', indices, activeIndex: 7 },
  ])
  indices.push(3)
  expect(parsed).toStrictEqual([{ id: 'a', indices: [1, 5] }, { id: 'b' }, { id: 'c', indices: [1, 2] }])
})

it.each([
  ['[{"id":', /not valid JSON/],
  [null, /must be an array of \{ id, indices\? \} entries, not null/],
  [{ id: 'a' }, /must be an array .* not one entry, "a"/],
  [['a'], /the entry at \[0\] is "a"\. Write \{ id: "a" \}/],
  [[{ id: 'a', index: 3 }], /the entry at \[0\] for "a" has "index"; list its items as "indices"/],
])('refuses %j', (value, message) => {
  expect(() => parseSelection(value)).toThrow(message)
})

const TAKERS = [
  parseSelection,
  (selection) => createPickingStore({ selection }),
  (selection) => createPickingStore().getState().select(selection),
  (selection) => boundsOf(createPickingStore(), selection),
]

it.each([
  [{ id: 'b', indices: 1 }, 'for "b" has 1 as its indices; use an array such as [1], or leave indices out'],
  [{ id: 'b', indices: 0 }, 'for "b" has 0 as its indices'],
  [{ id: 'b', indices: null }, 'for "b" has null as its indices'],
  [{ id: 'b', indices: '1,2' }, 'for "b" has "1,2" as its indices'],
  [{ id: 'b', indices: { 0: 4 } }, 'for "b" has an object as its indices'],
  [{ id: 'b', indices: [1, '2'] }, 'for "b" has the index "2"; use whole numbers from 0'],
  [{ id: 'b', indices: [[1]] }, 'for "b" has the index an array'],
  [{ id: 'b', indices: [1], activeIndex: '1' }, 'for "b" has the activeIndex "1"'],
  [{ id: 7 }, 'is an object whose id is not a string but 7'],
  [{ name: 'b' }, 'is an object with no id'],
  [null, 'is null'],
])('names the entry and the cause of %j wherever it comes in', (entry, cause) => {
  for (const take of TAKERS) expect(() => take([{ id: 'a' }, entry])).toThrow(`the entry at [1] ${cause}`)
})

it('takes any list as indices, and stores an array', () => {
  for (const indices of [new Uint32Array([4, 0]), new Set([0, 4]), [0, 4].values(), { 0: 0, 1: 4, length: 2 }]) {
    const { getState } = createPickingStore()
    getState().select({ id: 'a', indices })
    expect(getState().selection).toStrictEqual([{ id: 'a', indices: [0, 4] }])
  }
})

it('refuses indices that only claim a length, without copying that many', () => {
  let reads = 0
  const indices = new Proxy(
    { length: 100_000 },
    { get: (target, key) => (key === 'length' ? target.length : void reads++) },
  )
  expect(() => parseSelection([{ id: 'a', indices }])).toThrow('has the index undefined')
  expect(reads).toBeLessThan(5)
  expect(() => parseSelection('[{ "id": "a", "indices": { "length": 1e9 } }]')).toThrow('has the index undefined')
})
