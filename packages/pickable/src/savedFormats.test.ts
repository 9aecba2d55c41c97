import { createPickingStore, parsePose } from 'react-three-pickable/core'
import { VoxelGrid } from 'react-three-pickable/voxels'
import { expect, it } from 'vitest'

// Never change these files: they stand for what people have saved. A new version gets a new folder.
const FILES = import.meta.glob('./testing/version-1/*.json', { query: '?raw', import: 'default', eager: true })
const saved = (name) => FILES[`./testing/version-1/${name}.json`]

it('a version 1 pose opens', () => {
  const { pose } = createPickingStore({ pose: parsePose(saved('pose')) }).getState()
  expect(Object.entries(pose)).toEqual([
    ['shoulder', 0.5],
    ['left/elbow', -1.25],
    ['hip:rx', 0.1],
    ['base:tx', -2],
    ['slide', 0.0000001],
    ['constructor', 3],
  ])
})

it('a version 1 selection opens, as the first state and through select', () => {
  const selection = JSON.parse(saved('selection'))
  const later = createPickingStore()
  later.getState().select(selection)
  for (const store of [createPickingStore({ selection }), later]) {
    expect(store.getState().selection).toEqual([
      { id: 'pump' },
      { id: 'left/elbow' },
      { id: 'bolts', indices: [0, 4, 70_000], activeIndex: 4 },
    ])
  }
})

it('a version 1 voxel grid opens', () => {
  const grid = VoxelGrid.fromJSON(JSON.parse(saved('voxels')))
  const cells = {}
  grid.forEach((x, y, z) => (cells[`${x} ${y} ${z}`] = grid.get(x, y, z)))
  expect(cells).toEqual({
    '-1 0 0': 65_535,
    '0 0 0': 1,
    '1 0 0': 1,
    '2 0 0': 1,
    '0 1 0': 2,
    '0 0 1': 3,
    '31 95 -65': 300,
  })
  expect(grid.count).toBe(7)
})
