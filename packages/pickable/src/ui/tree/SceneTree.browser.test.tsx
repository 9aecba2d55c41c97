import { StrictMode } from 'react'
import { createPickingStore, Pickable, PickingProvider } from 'react-three-pickable'
import { registerPickable } from 'react-three-pickable/core'
import { SceneTree } from 'react-three-pickable/ui'
import { Group } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { captureLogs, FLAT_VIEW, frames, mount, renderDom } from '../../testing/stage.tsx'

const PLANT = [
  ['pump', null, { data: { label: 'Feed pump' } }],
  ['rotor', 'pump'],
  ['blade', 'rotor'],
  ['seal', 'pump'],
  ['floor', null, { selectable: false }],
  ['left/valve'],
  ['bolts', null, { indexed: true }],
]
const parts = (count) => Array.from({ length: count }, (_, at) => [`part ${at}`])

const allRows = () => [...document.querySelectorAll('[role=row]')]
const labels = () => allRows().map((one) => one.querySelector('.pickable-label').textContent)
const row = (id) => allRows().find((one) => one.dataset.key === id)
const focused = () => document.activeElement.dataset.key
const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect()
  return [left + width / 2, top + height / 2]
}
const click = (element, ...keys) =>
  commands.mouse([
    ...keys.map((key) => ['keydown', key]),
    ['click', ...centre(element)],
    ...keys.map((key) => ['keyup', key]),
  ])
function inView(id) {
  const view = document.querySelector('[role=treegrid]').getBoundingClientRect()
  const own = row(id)?.getBoundingClientRect()
  return Boolean(own) && own.height > 0 && own.top >= view.top - 1 && own.bottom <= view.bottom + 1
}

async function show(list, props = {}, provider = {}) {
  await commands.mouse([['move', 500, 5]])
  const store = createPickingStore()
  const scene = new Group()
  const objects = new Map()
  const removers = new Map()
  const add = (id, parent, options) => {
    const object = new Group()
    ;(objects.get(parent) ?? scene).add(object)
    objects.set(id, object)
    removers.set(id, registerPickable(store, object, { id, ...options }))
  }
  for (const entry of list) add(...entry)
  const dom = renderDom('width:300px')
  dom.render(
    <StrictMode>
      <PickingProvider store={store} {...provider}>
        <SceneTree style={{ height: 300 }} {...props} />
        <button>After</button>
      </PickingProvider>
    </StrictMode>,
  )
  await vi.waitUntil(() => row(list[0][0]) ?? dom.errors[0])
  const ids = () => store.getState().selection.map(({ id }) => id)
  return { ...dom, ...store.getState(), store, ids, add, removers }
}

it('lists Pickables by their labels, as text, without helpers', async () => {
  const logs = captureLogs()
  await show([
    ...PLANT,
    ['__proto__'],
    ['file', '__proto__', { data: { name: '<img src=x>' } }],
    ['~1'],
    ['left/~cells', '~1', { selectable: false }],
  ])
  expect(labels()).toEqual([
    'Feed pump',
    'rotor',
    'blade',
    'seal',
    'floor',
    'valve',
    'bolts',
    '__proto__',
    '<img src=x>',
    'Group',
  ])
  expect(row('seal')).toMatchObject({ ariaLevel: '2', ariaPosInSet: '2', ariaSetSize: '2', ariaExpanded: null })
  expect(row('pump').ariaExpanded).toBe('true')
  expect(logs).toEqual([])
})

it('moves the children of a filtered Pickable up, and follows mounts and unmounts', async () => {
  const { add, removers } = await show(PLANT, { filter: ({ id }) => id !== 'rotor', getLabel: ({ id }) => `#${id}` })
  expect(row('blade').ariaLevel).toBe('2')
  add('gasket', 'pump')
  removers.get('floor')()
  await expect.poll(labels).toEqual(['#pump', '#blade', '#seal', '#gasket', '#left/valve', '#bolts'])
})

it('selects by click, Shift and Ctrl, and keeps the indices of other entries', async () => {
  const { ids, select, store } = await show(PLANT)
  await click(row('seal'))
  await click(row('left/valve'), 'Shift')
  expect(ids()).toEqual(['seal', 'left/valve'])
  await click(row('rotor'), 'Shift')
  expect(ids()).toEqual(['seal', 'blade', 'rotor'])
  await click(row('blade'), 'Control')
  await click(row('floor'))
  expect(ids()).toEqual(['seal', 'rotor'])

  select({ id: 'bolts', indices: [2, 5] })
  await click(row('pump'), 'Control')
  expect(store.getState().selection).toEqual([{ id: 'bolts', indices: [2, 5] }, { id: 'pump' }])
  expect(row('bolts')).toMatchObject({ ariaSelected: 'true', ariaLabel: 'bolts, 2 items' })
  await click(row('bolts'))
  expect(store.getState().selection).toEqual([{ id: 'bolts' }])
})

it('replaces the selection on a tap', async () => {
  const { ids, store } = await show(PLANT)
  for (const id of ['seal', 'rotor']) {
    await commands.touch([['start', [centre(row(id))]], ['end']])
    await expect.poll(ids).toEqual([id])
  }
  expect(store.getState().hovered).toBeNull()
})

it('only asks when the selection is controlled', async () => {
  const onSelectionChange = vi.fn()
  await show(PLANT, {}, { selection: [{ id: 'seal' }], onSelectionChange })
  await click(row('pump'), 'Control')
  expect(onSelectionChange.mock.calls).toEqual([[[{ id: 'seal' }, { id: 'pump' }]]])
  expect(row('pump').ariaSelected).toBe('false')
})

it('works by keyboard, and lets other keys through to the app', async () => {
  const { ids } = await show(PLANT)
  await click(document.querySelector('input'))
  await press('Tab')
  expect([focused(), ids()]).toEqual(['pump', []])
  await press('ArrowDown', 'Shift+ArrowDown')
  expect(ids()).toEqual(['rotor', 'blade'])
  await press('ArrowLeft', 'ArrowLeft')
  expect([focused(), row('blade')]).toEqual(['rotor', undefined])
  await press('ArrowRight', 'Control+ArrowUp', 'Control+Space')
  expect(ids()).toEqual(['rotor', 'blade', 'pump'])
  await press('Control+a')
  expect(ids()).toEqual(['rotor', 'blade', 'seal', 'left/valve', 'bolts', 'pump'])
  await press('Escape')
  expect(ids()).toEqual([])

  const heard = []
  const listen = (event) => heard.push(event.key)
  window.addEventListener('keydown', listen)
  onTestFinished(() => window.removeEventListener('keydown', listen))
  await press('f', 'Delete', 'Control+z', 'Tab')
  expect(heard).toEqual(expect.arrayContaining(['f', 'Delete', 'z']))
  expect(document.activeElement.textContent).toBe('After')
})

it('moves the focus to the next row that is left, or else to the one before', async () => {
  const { removers } = await show(parts(8))
  const remove = (...numbers) => numbers.forEach((number) => removers.get(`part ${number}`)())
  await click(row('part 3'))
  remove(1, 2, 3, 4)
  await expect.poll(focused).toBe('part 5')
  await press('End')
  remove(6, 7)
  await expect.poll(focused).toBe('part 5')
})

it('gives row actions the pointer and the keyboard without selecting', async () => {
  const hide = vi.fn()
  const { ids } = await show(PLANT, { renderActions: ({ id }) => <button onClick={() => hide(id)}>Hide</button> })
  await click(row('seal').querySelector('button'))
  await press('Control+ArrowUp', 'ArrowRight', 'Enter', 'Space')
  expect(hide.mock.calls).toEqual([['seal'], ['blade'], ['blade']])
  expect(ids()).toEqual([])
  await press('Tab')
  expect(document.activeElement.textContent).toBe('After')
})

it('shares the hover both ways, and shows it on a collapsed row', async () => {
  const { store, setHovered, ids } = await show(PLANT)
  await click(row('pump').querySelector('.pickable-twisty'))
  expect([row('rotor'), ids(), store.getState().hovered]).toEqual([undefined, [], { id: 'pump' }])
  await commands.mouse([['move', 500, 5]])
  expect(store.getState().hovered).toBeNull()
  setHovered({ id: 'blade' })
  await expect.poll(() => allRows().filter((one) => one.dataset.hovered)).toEqual([row('pump')])
})

it('leaves the hover to the keyboard when rows scroll under a resting mouse', async () => {
  const { store, setHovered } = await show(parts(300))
  const hovered = () => store.getState().hovered?.id
  async function scrollOneRowTo(id) {
    await commands.mouse([['wheel', 0, row(id).offsetHeight]])
    await expect.poll(() => row(id).matches(':hover'), { timeout: 10_000 }).toBe(true)
  }
  await click(row('part 5'))
  await scrollOneRowTo('part 6')
  expect(hovered()).toBe('part 6')

  await press('ArrowDown', 'ArrowDown')
  await scrollOneRowTo('part 7')
  await scrollOneRowTo('part 8')
  expect([focused(), hovered()]).toEqual(['part 7', 'part 7'])

  // As the keyboard does in the view.
  document.activeElement.blur()
  setHovered({ id: 'part 150' })
  await scrollOneRowTo('part 9')
  expect(hovered()).toBe('part 150')
  const [x, y] = centre(row('part 9'))
  await commands.mouse([['move', x + 1, y]])
  expect(hovered()).toBe('part 9')
})

it('searches labels and ids, and clears a search that hides a new selection', async () => {
  const { select, ids } = await show(PLANT)
  const search = document.querySelector('input')
  await userEvent.fill(search, 'BLA')
  expect(labels()).toEqual(['Feed pump', 'rotor', 'blade'])
  await press('ArrowDown', 'Enter')
  expect(ids()).toEqual(['blade'])
  await userEvent.fill(search, 'val left')
  expect(labels()).toEqual(['valve'])
  await userEvent.fill(search, '(')
  expect(document.body.textContent).toContain('Nothing matches')
  select('seal')
  await expect.poll(() => [search.value, inView('seal')]).toEqual(['', true])
})

it('shows results from the top, and the selection again after the search', async () => {
  const { select } = await show(parts(300))
  select('part 250')
  await expect.poll(() => inView('part 250')).toBe(true)
  await userEvent.fill(document.querySelector('input'), '1')
  await expect.poll(() => inView('part 1')).toBe(true)
  await press('Escape')
  await expect.poll(() => inView('part 250')).toBe(true)
})

it('opens and scrolls to what is clicked in the scene', async () => {
  const stage = await mount(
    <Pickable id="crate">
      {parts(80).map(([id]) => (
        <Pickable key={id} id={id} />
      ))}
      <Pickable id="lid">
        <mesh>
          <boxGeometry args={[4, 4, 4]} />
        </mesh>
      </Pickable>
    </Pickable>,
    { canvas: FLAT_VIEW, panel: <SceneTree style={{ height: 200 }} /> },
  )
  await vi.waitUntil(() => row('crate'))
  await click(row('crate').querySelector('.pickable-twisty'))
  expect(labels()).toEqual(['crate'])
  await stage.click(100, 80)
  await expect.poll(() => inView('lid')).toBe(true)
  expect(row('lid').ariaSelected).toBe('true')
  expect(document.activeElement).not.toBe(row('lid'))
})

it('reveals an id that mounts late, once the panel shows', async () => {
  const { select, add, container } = await show(parts(200))
  container.hidden = true
  select('late')
  await frames(2)
  add('late')
  await frames(2)
  container.hidden = false
  await expect.poll(() => inView('late')).toBe(true)
})

it('does no work per Pickable when 30,000 rows are selected, hovered or scrolled', async () => {
  const filter = vi.fn(() => true)
  const getLabel = vi.fn(({ id }) => id)
  const { select, setHovered, ids } = await show(parts(30_000), { filter, getLabel })
  filter.mockClear()
  getLabel.mockClear()
  select('part 20000')
  await expect.poll(() => inView('part 20000')).toBe(true)
  setHovered({ id: 'part 20001' })
  await click(row('part 20002'))
  await commands.mouse([['wheel', 0, 5000]])
  await expect.poll(() => inView('part 20002')).toBe(false)
  await press('PageDown')
  expect(ids()).toEqual(['part 20010'])
  await press('End')
  await expect.poll(() => [focused(), inView('part 29999')]).toEqual(['part 29999', true])
  await press('Control+a')
  expect(ids()).toHaveLength(30_000)
  expect(allRows().length).toBeLessThan(30)
  expect(filter).not.toHaveBeenCalled()
  expect(getLabel.mock.calls.length).toBeLessThan(2000)
})
