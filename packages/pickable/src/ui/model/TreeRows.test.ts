import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { createPickingStore, isSelectable, listPickables, registerPickable } from 'react-three-pickable/core'
import { Group } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { internalsOf } from '../../core/store/store.ts'
import { PickableTree } from './PickableTree.ts'
import { RowCounter, searchFor } from './RowCounter.ts'
import { TreeRows } from './TreeRows.ts'

const NONE = new Set()
const labelOf = ({ data }) => data.label
const rowsOf = (counter, collapsed = NONE) => new TreeRows(counter, counter.count(collapsed))

function setUp() {
  const store = createPickingStore()
  const tree = new PickableTree(store)
  const { registry } = internalsOf(store)
  const change = (id, options) => registry.update(registry.get(id), { ...registry.get(id).options, ...options })
  return { store, tree, change, scene: new Group() }
}

/** The rows that show, worked out from nothing but `listPickables`. */
function rowsFromNothing(store, filter, search, collapsed) {
  const inside = new Map()
  for (const info of listPickables(store)) inside.set(info.parentId, [...(inside.get(info.parentId) ?? []), info])
  const itemsIn = (id) =>
    (inside.get(id) ?? []).flatMap((info) => {
      const children = itemsIn(info.id)
      if (filter && !filter(info)) return children
      return children.length > 0 || !search || search(info) ? [{ info, children }] : []
    })
  const flatten = (items, level) =>
    items.flatMap(({ info: { id, parentId, data, object }, children }, at) => [
      [id, parentId, data.label, object.id, isSelectable(store, id), level, at + 1, items.length, children.length],
      ...(collapsed.has(id) ? [] : flatten(children, level + 1)),
    ])
  return flatten(itemsIn(null), 0).map(String)
}

function described({ id, node: { info, selectable }, level, position, siblingCount, childCount }) {
  const { parentId, data, object } = info
  return String([id, parentId, data.label, object.id, selectable, level, position, siblingCount, childCount])
}

it.each([1, 2, 3, 4])('equals a tree built from nothing after any changes (seed %i)', async (seed) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const random = seededRandom(seed)
  const below = (count) => Math.floor(random() * count)
  const oneOf = (list) => list[below(list.length)]
  const { store, tree, change, scene } = setUp()
  const objects = [scene]
  const mounted = new Map()
  let made = 0
  const data = () => ({ label: oneOf(['red', 'green', 'blue']) })
  const place = (object, parent) => {
    parent.add(object)
    parent.children.splice(below(parent.children.length), 0, parent.children.pop())
    return object
  }
  const newObject = () => {
    objects.push(place(new Group(), random() < 0.6 ? scene : oneOf(objects)))
    return objects.at(-1)
  }
  const mount = (object, id = `p${made++}`) => {
    if (!mounted.has(object)) mounted.set(object, registerPickable(store, object, { id, data: data() }))
  }
  const unmount = (object) => {
    mounted.get(object)?.()
    mounted.delete(object)
  }
  const anyId = () => oneOf(listPickables(store)).id
  let collapsed = NONE
  const steps = [
    newObject,
    () => Array.from({ length: 20 }, () => mount(newObject())),
    () => mount(oneOf(objects)),
    () => mount(newObject(), anyId()),
    () => unmount(oneOf(objects)),
    () => change(anyId(), { data: data() }),
    () => change(anyId(), { selectable: random() < 0.5 }),
    () => (collapsed = new Set([...collapsed, oneOf(listPickables(store)).parentId].filter(() => random() < 0.9))),
    function rename(object = oneOf(objects)) {
      unmount(object)
      mount(object)
    },
    function remove(object = oneOf(objects.slice(1))) {
      object.removeFromParent().traverse((gone) => {
        unmount(gone)
        objects.splice(objects.indexOf(gone), 1)
      })
    },
    function move(object = oneOf(objects.slice(1))) {
      place(object, oneOf(objects.filter((other) => !object.getObjectById(other.id))))
      change(anyId(), { data: data() })
    },
  ]
  for (let count = 0; count < 250; count++) mount(newObject())
  tree.follow()
  const filter = ({ data: { label }, parentId }) => label !== 'red' || parentId === null
  const views = [[], [filter], [undefined, searchFor('blu', labelOf)], [filter, searchFor('re', labelOf)]]
  const counters = views.map((view) => new RowCounter(tree, ...view))

  for (let batch = 0; batch < 100; batch++) {
    for (let count = 1 + below(3); count > 0; count--) oneOf(steps)()
    await Promise.resolve()
    views.forEach((view, at) => {
      const rows = rowsOf(counters[at], collapsed)
      const shown = Array.from({ length: rows.count }, (_, index) => rows.at(index))
      expect(shown.map(described), `batch ${batch}`).toEqual(rowsFromNothing(store, view[0], view[1], collapsed))
      expect(shown.filter(({ id }, index) => rows.get(id)?.index !== index)).toEqual([])
      const [start, end] = [below(rows.count), below(rows.count)]
      expect(rows.slice(start, end).map(({ info }) => info.id)).toEqual(shown.slice(start, end).map(({ id }) => id))
      expect(rows.matchCount).toBe(
        listPickables(store).filter((info) => view.every((test) => !test || test(info))).length,
      )
    })
  }
})

it('follows thousands of mounts or unmounts in one batch', async () => {
  const { store, tree, scene } = setUp()
  tree.follow()
  const counter = new RowCounter(tree)
  const objects = Array.from({ length: 3000 }, () => new Group())
  scene.add(...objects)
  const removers = objects.toReversed().map((object, at) => registerPickable(store, object, { data: { label: at } }))
  for (const step of [() => {}, () => removers.slice(100, 2900).forEach((remove) => remove())]) {
    step()
    await Promise.resolve()
    const rows = rowsOf(counter)
    const shown = Array.from({ length: rows.count }, (_, index) => described(rows.at(index)))
    expect(shown).toEqual(rowsFromNothing(store, undefined, undefined, NONE))
  }
})

it('lists several scenes, objects in none, and both ids of one object', async () => {
  const { store, tree, scene } = setUp()
  const [pump, loose, other] = [new Group(), new Group(), new Group()]
  scene.add(pump)
  tree.follow()
  const counter = new RowCounter(tree)
  const after = async (object, id) => {
    registerPickable(store, object, { id })
    await Promise.resolve()
    const ids = rowsOf(counter)
      .slice()
      .map(({ info }) => info.id)
    expect(ids).toEqual(listPickables(store).map((info) => info.id))
    return ids
  }
  await after(pump, 'pump')
  await after(other, 'other')
  await after(loose, 'loose')
  pump.add(loose)
  expect(await after(new Group(), 'last')).toEqual(['pump', 'loose', 'other', 'last'])
  await after(pump, 'alias')
  await after(new Group(), 'more')
})

it.each([undefined, 'part'])('reads only what has changed among 20,000, with the search %s', async (query) => {
  const { store, tree, change, scene } = setUp()
  let recordsRead = 0
  const add = (id, parent) => {
    const object = new Group()
    parent.add(object)
    const unregister = registerPickable(store, object, {
      id,
      get data() {
        recordsRead++
        return { label: id }
      },
    })
    return () => [unregister(), object.removeFromParent()]
  }
  const removers = Array.from({ length: 20_000 }, (_, at) => add(`part ${at}`, scene))
  await Promise.resolve()
  tree.follow()
  let tests = 0
  const counter = new RowCounter(tree, () => ++tests > 0, query && searchFor(query, labelOf))
  rowsOf(counter)
  const visits = vi.spyOn(counter, 'countOf')
  const cost = async (step, collapsed) => {
    step()
    recordsRead = tests = 0
    visits.mockClear()
    await Promise.resolve()
    const { count } = rowsOf(counter, collapsed)
    expect(visits.mock.calls.length).toBeLessThan(500)
    return [count, recordsRead, tests]
  }
  expect(await cost(() => add('part new', scene))).toEqual([20_001, 1, 1])
  expect(await cost(() => add('part inner', scene.children[9000]))).toEqual([20_002, 1, 2])
  expect(await cost(() => {}, new Set(['part 9000']))).toEqual([20_001, 0, 1])
  expect(await cost(() => {})).toEqual([20_002, 0, 1])
  expect(await cost(removers[5])).toEqual([20_001, 0, 0])
  expect(await cost(() => change('part 70', { data: { label: 'renamed' } }))).toEqual([20_001, 0, 1])
})
