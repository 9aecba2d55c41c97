import fc from 'fast-check'
import { createPickingStore, registerPickable } from 'react-three-pickable/core'
import { BufferGeometry, Group, InstancedMesh } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { MAX_NUMERIC_ID, Registry } from './registry.ts'

describe('the selection', () => {
  it('agrees with a model made of sets, for any sequence of actions', () => {
    const indices = fc.array(fc.nat(6), { maxLength: 5 })
    const action = fc.tuple(
      fc.constantFrom('replace', 'add', 'toggle', 'remove'),
      fc.constantFrom('a', 'b', '__proto__'),
      indices,
    )
    const property = fc.property(fc.array(action), (actions) => {
      const { getState } = createPickingStore()
      const model = new Map()
      for (const [mode, id, given] of actions) {
        getState().select({ id, indices: given }, mode)
        if (mode === 'replace') model.clear()
        const held = model.get(id) ?? new Set()
        for (const index of new Set(given)) {
          if (mode === 'remove' || (mode === 'toggle' && held.has(index))) held.delete(index)
          else held.add(index)
        }
        if (held.size === 0 || (mode !== 'remove' && given.length > 0)) model.delete(id)
        if (held.size > 0) model.set(id, held)
        expect(getState().selection).toEqual(
          [...model].map(([key, set]) => ({ id: key, indices: [...set].toSorted() })),
        )
      }
    })
    fc.assert(property, { seed: 2, numRuns: 300 })
  })

  it('keeps identity and notifies no one when nothing changes', () => {
    const store = createPickingStore({ selection: [{ id: 'a', indices: [1, 2] }, { id: 'b' }], pose: { knee: 1 } })
    const before = store.getState()
    const listener = vi.fn()
    store.subscribe(listener)
    before.select([{ id: 'a', indices: [2, 1, 2] }, 'b'])
    before.select('b', 'add')
    before.select('c', 'remove')
    before.setPose({ knee: 1 })
    before.setHovered(null)
    expect([store.getState() === before, listener.mock.calls.length]).toEqual([true, 0])
    before.select('c', 'add')
    expect(store.getState().selection[0]).toBe(before.selection[0])
  })

  it('takes the index of a hit only from an indexed Pickable, and stores plain JSON', () => {
    const store = createPickingStore()
    registerPickable(store, new Group(), { id: 'whole' })
    registerPickable(store, new Group(), { id: 'parts', indexed: true })
    const indices = [4]
    store.getState().select([
      { id: 'whole', index: 3, object: new Group() },
      { id: 'parts', index: 3 },
      { id: 'parts', indices },
    ])
    indices.push(5)
    expect(store.getState().selection).toStrictEqual([
      { id: 'whole' },
      { id: 'parts', indices: [3, 4], activeIndex: 3 },
    ])
  })

  it('takes one item out of a whole Pickable', () => {
    const store = createPickingStore({ selection: [{ id: 'bolts' }] })
    registerPickable(store, new InstancedMesh(new BufferGeometry(), undefined, 4), { id: 'bolts', indexed: true })
    store.getState().select({ id: 'bolts', indices: [2] }, 'toggle')
    expect(store.getState().selection).toEqual([{ id: 'bolts', indices: [0, 1, 3] }])
  })

  it.each([
    [[null], /takes an id, an entry, a hit/],
    [[{ id: 'a', indices: [-1] }], /"a" has the index -1/],
    [[{ id: 'a', indices: [0.5] }], /"a" has the index 0.5/],
    [['a', 'flip'], /Unknown selection mode "flip"/],
  ])('refuses %j and stays as it was', (args, message) => {
    const { getState } = createPickingStore({ selection: [{ id: 'kept' }] })
    expect(() => getState().select(...args)).toThrow(message)
    expect(getState().selection).toEqual([{ id: 'kept' }])
  })
})

describe('the pose', () => {
  it('merges, notifies once, and treats any id as ordinary', () => {
    const store = createPickingStore({ pose: { hip: 1 } })
    const listener = vi.fn()
    store.subscribe(listener)
    store.getState().setPose(JSON.parse('{"__proto__":2,"constructor":3}'))
    expect(listener).toHaveBeenCalledOnce()
    store.getState().setJointValue('knee', 4)
    expect(JSON.stringify(store.getState().pose)).toBe('{"hip":1,"__proto__":2,"constructor":3,"knee":4}')
  })

  it.each([Number.NaN, Infinity, '1', null])('refuses %s, and all that came with it', (bad) => {
    const { getState } = createPickingStore()
    expect(() => getState().setPose({ hip: 1, knee: bad })).toThrow(/joint "knee" must be a finite number/)
    expect(getState().pose).toEqual({})
  })
})

describe('numeric ids', () => {
  it('start at 1, have room for 2^24, and are not handed out again when freed', () => {
    const registry = new Registry(
      () => undefined,
      () => {},
    )
    const first = registry.add('a', new Group(), {})
    registry.remove(first)
    expect([first.numericId, registry.add('a', new Group(), {}).numericId]).toEqual([1, 2])
    expect(MAX_NUMERIC_ID).toBeGreaterThan(2 ** 24)
  })

  it('skip 0 and those in use when they wrap round', () => {
    const registry = new Registry(() => {})
    registry.add('a', new Group(), {})
    registry.lastNumericId = MAX_NUMERIC_ID - 1
    expect(['b', 'c'].map((id) => registry.add(id, new Group(), {}).numericId)).toEqual([MAX_NUMERIC_ID, 2])
  })
})
