import fc from 'fast-check'
import { createPickingStore, jointValue, removePoseEntries } from 'react-three-pickable/core'
import { expect, it } from 'vitest'

it('agrees with a Map for any writes and removals, and leaves earlier states as they were', () => {
  const key = fc.constantFrom('a', 'b', 'hip:rx', '__proto__')
  const step = fc.oneof(fc.record({ set: key, value: fc.nat(3) }), fc.record({ remove: fc.array(key) }))
  const property = fc.property(fc.array(step), (steps) => {
    const store = createPickingStore({ pose: { a: 9 } })
    const model = new Map([['a', 9]])
    const heard = []
    const expected = []
    store.subscribe((state) => heard.push(state))
    for (const { set, value, remove } of steps) {
      const before = String([...model])
      if (remove) {
        removePoseEntries(store, remove)
        for (const one of remove) model.delete(one)
      } else {
        store.getState().setJointValue(set, value)
        model.set(set, value)
      }
      if (String([...model]) !== before) expected.push([...model])
      expect(jointValue(store, 'a')).toBe(model.get('a') ?? 0)
    }
    expect(heard.map(({ pose }) => Object.entries(pose))).toEqual(expected)
  })
  fc.assert(property, { seed: 1 })
})

it.each([['elbow'], [{ elbow: 1 }], [[1]], [undefined]])('refuses to remove %j', (keys) => {
  expect(() => removePoseEntries(createPickingStore(), keys)).toThrow('takes an array of pose keys')
})
