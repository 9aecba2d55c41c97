import { StrictMode } from 'react'
import { createPickingStore, PickingProvider } from 'react-three-pickable'
import { registerPickable, updatePickable } from 'react-three-pickable/core'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { Inspector } from 'react-three-pickable/ui'
import { BoxGeometry, Group, InstancedMesh, Matrix4 } from 'three'
import { expect, it, vi } from 'vitest'
import { commands, page, userEvent } from 'vitest/browser'
import { renderDom } from '../../testing/stage.tsx'

const text = (selector) => document.querySelector(selector)?.textContent
const fields = () => [...document.querySelectorAll('.pickable-field')].map((one) => one.textContent)
const field = (name) => document.querySelector(`[aria-label="${name}"]`)
const cells = (row) =>
  [...document.querySelectorAll(`tbody tr:nth-child(${row}) input`)].map((one) => one.value || one.placeholder)
const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))
async function enter(name, typed) {
  await userEvent.fill(field(name), typed)
  await press('Enter')
}

const getItem = (index) => ({
  label: `Wall ${index}`,
  group: [index < 2 ? 'Storey 1' : 'Storey 2', 'Walls'],
  data: { kind: 'wall', height: index, tags: ['a'], fire: { rating: 60, tested: index % 2 === 0 } },
})

function show(selection, { count = 3, props = {}, ...options } = {}) {
  const store = createPickingStore({ selection })
  const walls = new InstancedMesh(new BoxGeometry(), undefined, count)
  for (let at = 0; at < count; at++) walls.setMatrixAt(at, new Matrix4().setPosition(at, 0, 2))
  registerPickable(store, walls, { id: 'walls', indexed: true, getItem, data: { file: 'a.ifc' }, ...options })
  const [door, safe] = [new Group(), new Group()]
  door.position.set(1 / 3, 5, 2)
  door.rotation.z = 0.5
  registerPickable(store, door, { id: 'door', data: { kind: 'door', tags: ['a'], key: 7 } })
  registerPickable(store, safe, { id: 'safe', locked: true })
  const onChange = vi.fn((after) => applyTransforms(store, after))
  const { render, errors } = renderDom('width:300px')
  render(
    <StrictMode>
      <PickingProvider store={store}>
        <Inspector onTransformsChange={onChange} {...props} />
      </PickingProvider>
    </StrictMode>,
  )
  const placeOf = (at) => Array.from(walls.instanceMatrix.array.subarray(at * 16 + 12, at * 16 + 15))
  return { store, door, safe, placeOf, errors, asked: onChange.mock.calls }
}

it("shows an item's label, group and data, and follows a new getItem", async () => {
  const { store, asked } = show([{ id: 'walls', indices: [1] }])
  await expect
    .poll(fields)
    .toEqual([
      'Id walls',
      'Index 1',
      'Group Storey 1 › Walls',
      'kind wall',
      'height 1',
      'tags 1 item',
      'fire 2 fields',
      'file a.ifc',
    ])
  expect(text('strong')).toBe('Wall 1')
  await enter('Position Y', '4')
  expect(asked).toMatchObject([[[{ index: 1, position: [1, 4, 2] }], [{ index: 1, position: [1, 0, 2] }]]])
  updatePickable(store, 'walls', { getItem: () => ({ label: '<b>New</b>' }) })
  await expect.poll(() => text('strong')).toBe('<b>New</b>')
})

it('shows the data that several things share', async () => {
  const { store, errors } = show([{ id: 'walls', indices: [0, 1] }])
  await page.getByRole('button', { name: 'fire' }).click()
  expect(fields().slice(3)).toEqual([
    'Group Storey 1 › Walls',
    'kind wall',
    'height mixed',
    'tags 1 item',
    'fire 2 fields',
    'rating 60',
    'tested mixed',
  ])
  store.getState().select([{ id: 'walls', indices: [0, 1] }, { id: 'door' }])
  await expect
    .poll(fields)
    .toEqual([
      'Selected 1 object, 2 items',
      'Last door',
      'Group mixed',
      'kind mixed',
      'height mixed',
      'tags 1 item',
      'fire mixed',
      'key mixed',
    ])
  expect(text('strong')).toBe('3 selected')

  store.getState().select(['door', 'safe'])
  for (const id of ['door', 'safe']) {
    const data = { kind: 'steel', samples: new Float32Array(1e6) }
    updatePickable(store, id, { data: Object.assign(data, { self: data }) })
  }
  await expect.poll(() => fields().slice(2)).toEqual(['kind steel', 'samples (not compared)', 'self (not compared)'])
  expect(errors).toEqual([])
})

it('writes one axis of all that is not locked, as one change', async () => {
  const { store, door, safe, placeOf, asked } = show([{ id: 'walls', indices: [0, 2] }, { id: 'safe' }, { id: 'door' }])
  await expect.poll(() => cells(1)).toEqual(['mixed', 'mixed', '2'])
  expect(text('output')).toBe('1 is locked and will not move.')
  await userEvent.click(field('Position X'))
  await press('ArrowUp', 'Enter', 'Tab', '1', 'Backspace', 'Tab', 'Tab')
  expect(asked).toEqual([])

  const places = () => [placeOf(0), placeOf(1), placeOf(2), door.position.toArray(), safe.position.toArray()].join(' ')
  const start = places()
  await enter('Position Y', '3')
  expect([asked.length, places(), cells(1)]).toEqual([1, `0,3,2 1,0,2 2,3,2 ${1 / 3},3,2 0,0,0`, ['mixed', '3', '2']])
  applyTransforms(store, asked[0][1])
  expect(places()).toBe(start)
  await expect.poll(() => cells(1)).toEqual(['mixed', 'mixed', '2'])

  await enter('Rotation Y', '120')
  await press('ArrowUp')
  expect(cells(2)).toEqual(['0', '121', 'mixed'])
  await enter('Rotation Y', '0')
  expect(door.rotation.z).toBeCloseTo(0.5)

  await press('7')
  store.getState().select({ id: 'walls', indices: [0, 1] })
  await expect.poll(() => cells(2)).toEqual(['0', '0', '0'])
  expect(asked).toHaveLength(4)
})

it('reads a slow selection over several tasks, down to its last item', async () => {
  const count = 1000
  let [calls, mostInTask] = [0, 0]
  const slow = (index) => {
    if (calls++ === 0) queueMicrotask(() => ([mostInTask, calls] = [Math.max(mostInTask, calls), 0]))
    const end = performance.now() + (index === 1 ? 10 : 0)
    while (performance.now() < end);
    return { data: { kind: 'wall', isLast: index === count - 1 } }
  }
  const indices = Array.from({ length: count }, (_, at) => at)
  const { placeOf, asked } = show([{ id: 'walls', indices }], { count, getItem: slow })
  await expect.poll(() => fields().slice(3)).toEqual(['kind wall', 'isLast mixed'])
  expect(mostInTask).toBeLessThan(count)
  await expect.poll(() => cells(1)).toEqual(['mixed', '0', '2'])
  await enter('Position Y', '3')
  await enter('Position Z', '4')
  await expect.poll(() => cells(1)).toEqual(['mixed', '3', '4'])
  expect(asked.map(([after]) => after.length)).toEqual([count, count])
  expect(placeOf(count - 1)).toEqual([count - 1, 3, 4])
})

it('edits only the last with onTransformChange, and says so', async () => {
  const onTransformChange = vi.fn()
  const props = { onTransformChange, onTransformsChange: undefined }
  show([{ id: 'walls', indices: [0] }, { id: 'door' }], { props })
  await expect.poll(() => text('.pickable-unmoved')).toBe('This is the transform of door only.')
  await enter('Position Z', '4')
  expect(onTransformChange.mock.calls).toMatchObject([[{ id: 'door', position: [1 / 3, 5, 4] }, { id: 'door' }]])
})
