import {
  createPickingStore,
  findPickable,
  isSelectable,
  listPickables,
  registerPickable,
  subscribeToPickableChanges,
  subscribeToPickables,
} from 'react-three-pickable/core'
import { Group } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'

function plant() {
  const store = createPickingStore()
  const objects = { seal: new Group(), rotor: new Group(), pump: new Group(), far: new Group() }
  new Group().add(objects.pump.add(new Group().add(objects.rotor), objects.seal))
  const removers = Object.entries(objects).map(([id, object]) => registerPickable(store, object, { id, data: [id] }))
  return { store, objects, removers, ids: () => listPickables(store).map(({ id }) => id) }
}

it('lists what findPickable gives, in the order of each scene graph as it is now', () => {
  const { store, objects, removers, ids } = plant()
  expect(listPickables(store)).toEqual(['pump', 'rotor', 'seal', 'far'].map((id) => findPickable(store, id)))
  objects.rotor.add(objects.far)
  removers[0]()
  expect(ids()).toEqual(['pump', 'rotor', 'far'])
  expect(listPickables(store).at(-1).parentId).toBe('rotor')
  expect(listPickables(createPickingStore())).toEqual([])
})

it('lists a duplicate id once, and both ids of one object', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const { store, objects, ids } = plant()
  registerPickable(store, objects.rotor.parent, { id: 'seal' })
  registerPickable(store, objects.pump, { id: 'alias' })
  expect(ids()).toEqual(['alias', 'rotor', 'seal', 'far', 'pump'])
  expect(listPickables(store)).toEqual(ids().map((id) => findPickable(store, id)))
})

it('tells a subscriber once for a batch, until it unsubscribes', async () => {
  const { store, removers, ids } = plant()
  const heard = []
  const unsubscribe = subscribeToPickables(store, () => heard.push(ids()))
  removers[0]()
  removers[1]()
  await Promise.resolve()
  unsubscribe()
  removers[2]()
  await Promise.resolve()
  expect(heard).toEqual([['pump', 'far']])
})

it('tells each subscriber which ids have changed since its last call', async () => {
  const { store, removers } = plant()
  const [early, late] = [vi.fn(), vi.fn()]
  const unsubscribe = subscribeToPickableChanges(store, early)
  removers[0]()
  subscribeToPickableChanges(store, late)
  registerPickable(store, new Group(), { id: '' })
  await Promise.resolve()
  unsubscribe()
  removers[1]()
  await Promise.resolve()
  expect([early.mock.calls, late.mock.calls]).toEqual([[[['seal', '']]], [[['']], [['rotor']]]])
})

it('says which Pickables a click can select', () => {
  const { store } = plant()
  registerPickable(store, new Group(), { id: 'floor', selectable: false })
  registerPickable(store, new Group(), { id: 'wall', disabled: true })
  expect(['pump', 'floor', 'wall', 'absent'].filter((id) => isSelectable(store, id))).toEqual(['pump'])
})

it('names the cause when it is given no store', () => {
  expect(() => listPickables({})).toThrow('not a picking store')
})
