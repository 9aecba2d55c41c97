import { StrictMode, useState } from 'react'
import { boundsOf, createPickingStore, PickingProvider, registerPickable, updatePickable } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import { BufferAttribute, Points } from 'three'
import { expect, it, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { captureLogs, renderDom } from '../../testing/stage.tsx'

const HOUSE = [
  { label: 'North wall', group: ['Ground', 'Walls'] },
  { label: 'Skylight', group: ['Attic'] },
  { label: 'South wall', group: ['Ground', 'Walls'] },
  { label: '<b>Door</b>', group: ['Ground'] },
  undefined,
  { label: 'Gable', group: ['Attic', 'Walls'] },
]

const allRows = () => [...document.querySelectorAll('[role=row]')]
const labelOf = (one) => one.querySelector('.pickable-label').textContent
const row = (label) => allRows().find((one) => labelOf(one) === label)
const outline = () => allRows().map((one) => '-'.repeat(one.ariaLevel - 1) + one.ariaLabel)
const results = () => document.querySelector('.pickable-toolbar output').textContent
const search = (text) => userEvent.fill(document.querySelector('input'), text)
const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))
function click(element, ...keys) {
  const { left, top, width, height } = element.getBoundingClientRect()
  const at = [left + width / 2, top + height / 2]
  return commands.mouse([
    ...keys.map((key) => ['keydown', key]),
    ['click', ...at],
    ...keys.map((key) => ['keyup', key]),
  ])
}

async function show(count, getItem, props = {}) {
  await commands.mouse([['move', 500, 5]])
  const store = createPickingStore()
  const points = new Points()
  points.geometry.setAttribute(
    'position',
    new BufferAttribute(
      Float32Array.from({ length: count * 3 }, (_, at) => Math.floor(at / 3)),
      3,
    ),
  )
  registerPickable(store, points, { id: 'house', indexed: true, getItem })
  const app = { store, ...store.getState(), selection: () => store.getState().selection }
  function App() {
    const [hidden, onHiddenChange] = useState([])
    app.hidden = hidden
    return <SceneTree style={{ height: 360 }} showItems {...{ hidden, onHiddenChange }} {...props} />
  }
  renderDom('width:300px').render(
    <StrictMode>
      <PickingProvider store={store}>
        <App />
      </PickingProvider>
    </StrictMode>,
  )
  await vi.waitUntil(() => row('house'))
  return app
}

it('nests items, and selects, hovers and hides a group as one', async () => {
  const app = await show(6, (index) => HOUSE[index])
  const hovered = () => app.store.getState().hovered
  app.select({ id: 'house', index: 2 })
  await expect
    .poll(outline)
    .toEqual([
      'house, 1 item',
      '-Ground, 1 of 3 selected',
      '--Walls, 1 of 2 selected',
      '---North wall',
      '---South wall',
      '--<b>Door</b>',
      '-Attic',
      '-Item 4',
    ])
  expect(
    allRows()
      .map((one) => `${one.ariaPosInSet}/${one.ariaSetSize}`)
      .join(' '),
  ).toBe('1/1 1/3 1/2 1/2 2/2 2/2 2/3 3/3')
  await expect
    .poll(() => document.querySelector('.pickable-announcer').textContent)
    .toBe('South wall of house selected')

  await click(row('Ground'), 'Control')
  expect(app.selection()).toMatchObject([{ id: 'house', indices: [0, 2, 3] }])
  expect([row('Ground').ariaSelected, row('Attic').ariaSelected]).toEqual(['true', 'false'])
  expect([hovered(), row('Ground').dataset.hovered]).toEqual([{ id: 'house', indices: [0, 2, 3] }, 'true'])
  await click(row('Attic'))
  const { min, max } = boundsOf(app.store, app.selection())
  expect([min.x, max.x]).toEqual([1, 5])
  await press('Shift+ArrowDown')
  expect([app.selection()[0].indices, hovered()]).toEqual([[1, 4, 5], { id: 'house', index: 4 }])
  await press('ArrowUp', 'ArrowRight', 'ArrowDown')
  expect([app.selection(), hovered()]).toEqual([[{ id: 'house', indices: [5] }], { id: 'house', indices: [5] }])
  await press('ArrowLeft', 'ArrowLeft')
  expect([document.activeElement, row('Attic').ariaExpanded]).toEqual([row('Attic'), 'false'])
  document.activeElement.blur()
  expect(hovered()).toBeNull()

  const eye = (label) => row(label).querySelector('button')
  await click(eye('Walls'))
  expect([app.hidden, row('Ground').ariaLabel]).toEqual([[{ id: 'house', indices: [0, 2] }], 'Ground, 2 hidden'])
  await click(eye('Ground'))
  expect([app.hidden, row('Ground').ariaLabel]).toEqual([[{ id: 'house', indices: [0, 2, 3] }], 'Ground, hidden'])
  await click(eye('Walls'))
  expect(app.hidden).toEqual([{ id: 'house', indices: [3] }])
})

it("cuts a row's count short before its label", async () => {
  const app = await show(6, (index) => HOUSE[index], { style: { height: 360, width: 170 } })
  app.select({ id: 'house', index: 2 })
  await expect.poll(() => row('Walls')?.ariaLabel).toBe('Walls, 1 of 2 selected')
  const parts = [...row('Walls').querySelectorAll('.pickable-label, .pickable-note')]
  expect(parts.map(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)).toEqual([false, true])
})

it('searches labels and groups, follows a new getItem, and lets getItemLabel win', async () => {
  const getItemLabel = (_info, index) => (index === 0 ? 'Facade' : undefined)
  const { store, selection, select } = await show(6, (index) => HOUSE[index], { getItemLabel })
  await search('wall')
  await expect
    .poll(outline)
    .toEqual(['house', '-Ground', '--Walls', '---Facade', '---South wall', '-Attic', '--Walls', '---Gable'])
  expect(results()).toBe('3 results')
  await press('ArrowDown')
  expect(document.activeElement).toBe(row('Facade'))
  await press('Control+a')
  expect(selection()).toEqual([{ id: 'house', indices: [0, 2, 5] }])
  await search('ground FACADE')
  await expect.poll(() => allRows().map(labelOf)).toEqual(['house', 'Ground', 'Walls', 'Facade'])
  updatePickable(store, 'house', { getItem: () => ({ group: ['Underground'] }) })
  await expect.poll(() => allRows().map(labelOf)).toEqual(['house', 'Underground', 'Facade'])
  select({ id: 'house', index: 3 })
  await expect.poll(() => [results(), row('Item 3')?.ariaSelected]).toEqual(['', 'true'])
})

it('asks about no item until it must, and drops a search that is out of date', async () => {
  const count = 100_000
  let calls = 0
  await show(count, (index) => (calls++, { label: `Part ${index}`, group: [`Lot ${index % 7}`] }))
  expect(calls).toBe(0)
  const input = document.querySelector('input')
  input.focus()
  // In one task, so that each search is replaced after its first slice.
  for (const letter of 'part 9999') document.execCommand('insertText', false, letter)
  const expected = Array.from({ length: count }, (_, index) => index).filter((index) => `${index}`.includes('9999'))
  await expect.poll(results, { timeout: 20_000 }).toBe(`${expected.length} results`)
  expect(calls).toBeLessThan(count * 4)
})

it('keeps the other items when getItem throws', async () => {
  const logs = captureLogs()
  const { select } = await show(4, (index) => (index % 2 ? HOUSE[99].label : { label: `Good ${index}` }))
  select({ id: 'house', index: 0 })
  await expect.poll(() => allRows().map(labelOf)).toEqual(['house', 'Good 0', 'Item 1', 'Good 2', 'Item 3'])
  expect(logs).toHaveLength(1)
})
