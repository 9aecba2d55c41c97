import { StrictMode, useState } from 'react'
import { createPickingStore, PickingProvider } from 'react-three-pickable'
import { registerPickable, updatePickable } from 'react-three-pickable/core'
import { SceneTree } from 'react-three-pickable/ui'
import { BoxGeometry, Group, InstancedMesh } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { captureLogs, frames, renderDom } from '../../testing/stage.tsx'

const PLANT = [['pump'], ['rotor', 'pump'], ['blade', 'rotor'], ['seal', 'pump'], ['tank'], ['bolts', null, 4]]

const allRows = () => [...document.querySelectorAll('[role=row]')]
const labelIn = (one) => one.querySelector('.pickable-label')
const row = (label) => allRows().find((one) => labelIn(one)?.textContent === label)
const outline = () => allRows().map((one) => '-'.repeat(one.ariaLevel - 1) + labelIn(one).textContent)
const names = () => allRows().map((one) => one.ariaLabel)
const button = (name) =>
  [...document.querySelectorAll('button')].find((one) => (one.ariaLabel ?? one.textContent) === name)
const spoken = () => document.querySelector('.pickable-move-bar output').textContent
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
const tap = (element) => commands.touch([['start', [centre(element)]], ['end']])
const grab = (label) => commands.mouse([['move', ...centre(labelIn(row(label)))], ['down']])
function carryTo(element) {
  const [x, y] = centre(element)
  return commands.mouse([
    ['move', x + 4, y, 3],
    ['move', x, y, 2],
  ])
}
const release = () => commands.mouse([['up']])

/** An app that takes every edit. A list entry is an id, its parent's, and how many instances it has. */
async function show(list = PLANT, props = {}) {
  await commands.mouse([['move', 500, 5]])
  const store = createPickingStore()
  const scene = new Group()
  const objects = new Map()
  const removers = new Map()
  for (const [id, parent, count] of list) {
    const object = count ? new InstancedMesh(new BoxGeometry(), undefined, count) : new Group()
    ;(objects.get(parent) ?? scene).add(object)
    objects.set(id, object)
    removers.set(id, registerPickable(store, object, { id, indexed: count > 0 }))
  }
  const app = {
    onRename: vi.fn((id, label) => updatePickable(store, id, { data: { label } })),
    onLockedChange: vi.fn((id, locked) => updatePickable(store, id, { locked })),
    onReparent: vi.fn((ids, parentId) => ids.forEach((id) => (objects.get(parentId) ?? scene).add(objects.get(id)))),
  }
  const hiddenLists = []
  function App() {
    const [hidden, setHidden] = useState([])
    const onHiddenChange = (next) => {
      hiddenLists.push(next)
      setHidden(next)
    }
    return <SceneTree style={{ height: 360 }} showItems {...{ hidden, onHiddenChange }} {...app} {...props} />
  }
  const dom = renderDom('width:300px')
  dom.render(
    <StrictMode>
      <PickingProvider store={store}>
        <App />
      </PickingProvider>
    </StrictMode>,
  )
  await vi.waitUntil(() => allRows()[0] ?? dom.errors[0], { timeout: 30_000 })
  const selection = () => store.getState().selection
  const ids = () => selection().map(({ id }) => id)
  return { ...dom, ...app, ...store.getState(), store, objects, removers, hiddenLists, selection, ids }
}

describe('renaming', () => {
  it('starts by F2, a double click or the button, and gives the focus back', async () => {
    const { onRename, ids } = await show()
    await click(row('seal'))
    await press('F2', '<', 'b', '>', 'Space', 'x', 'Space', 'Enter')
    await expect.poll(() => document.activeElement).toBe(row('<b> x'))
    await commands.mouse([['dblclick', ...centre(labelIn(row('pump')))]])
    await press('ArrowRight', 's', 'Home', 'Delete')
    await click(row('tank'))
    await tap(button('Rename'))
    await expect.poll(() => document.activeElement.ariaLabel).toBe('Name of tank')
    await press('v', 'Enter')
    expect(onRename.mock.calls).toEqual([
      ['seal', '<b> x'],
      ['pump', 'umps'],
      ['tank', 'v'],
    ])
    expect([row('umps').ariaExpanded, ids()]).toEqual(['true', ['tank']])
  })

  it('asks nothing on Escape, for an empty or equal name, or where the app forbids it', async () => {
    const { onRename, ids, removers } = await show(PLANT, { canRename: ({ id }) => id !== 'tank' })
    await click(row('seal'))
    await press('F2', 'x', 'Escape', 'F2', 'Space', 'Enter', 'F2', 'Enter')
    expect([document.activeElement, ids()]).toEqual([row('seal'), ['seal']])
    await press('ArrowDown', 'F2')
    expect([document.activeElement, button('Rename').ariaDisabled]).toEqual([row('tank'), 'true'])
    await press('ArrowUp', 'F2', 'x')
    removers.get('seal')()
    await expect.poll(() => document.activeElement).toBe(row('tank'))
    expect(onRename).not.toHaveBeenCalled()
  })
})

describe('re-parenting', () => {
  it('drags the selection into a row, and a row to the top level', async () => {
    const { onReparent, ids } = await show()
    await click(row('rotor'))
    await click(row('seal'), 'Shift')
    await grab('rotor')
    await carryTo(row('tank'))
    await expect.poll(() => document.querySelector('[data-drop-target]')).toBe(row('tank'))
    await release()
    await expect.poll(outline).toEqual(['pump', 'tank', '-rotor', '--blade', '-seal', 'bolts'])
    await grab('blade')
    await carryTo(row('pump'))
    await carryTo(document.querySelector('.pickable-move-bar'))
    await release()
    await expect.poll(outline).toEqual(['pump', 'tank', '-rotor', '-seal', 'bolts', 'blade'])
    expect(onReparent.mock.calls).toEqual([
      [['rotor', 'seal'], 'tank'],
      [['blade'], null],
    ])
    expect(ids()).toEqual(['blade'])
  })

  it('takes no drop that is circular, refused or cancelled, and opens a row that a drag rests on', async () => {
    const { onReparent } = await show(PLANT, { canReparent: (_ids, parentId) => parentId !== 'tank' })
    for (const target of ['blade', 'tank']) {
      await grab('pump')
      await carryTo(row(target))
      await expect.poll(() => row('pump').dataset.moving).toBe('true')
      expect(document.querySelector('[data-drop-target]')).toBeNull()
      await release()
      await expect.poll(() => document.querySelector('[data-moving]')).toBeNull()
    }
    await click(row('pump').querySelector('.pickable-twisty'))
    await grab('tank')
    await carryTo(row('pump'))
    await expect.poll(() => row('pump').ariaExpanded, { timeout: 10_000 }).toBe('true')
    await press('Escape')
    await release()
    await expect.poll(() => document.querySelector('[data-moving], [data-drop-target]')).toBeNull()
    expect(onReparent).not.toHaveBeenCalled()
  })

  it('cuts and pastes by keyboard, and says what happens', async () => {
    const { onReparent, ids } = await show()
    await click(row('rotor'))
    await press('Control+x')
    expect(spoken()).toBe('Choose a new parent for rotor')
    await press('ArrowDown', 'Control+v')
    expect(spoken()).toBe('Cannot go inside itself')
    await press('ArrowDown', 'ArrowDown', 'Control+v')
    expect([spoken(), ids(), document.activeElement]).toEqual(['Moved rotor into tank', ['rotor'], row('rotor')])
    await press('F2')
    expect(document.activeElement.ariaLabel).toBe('Name of rotor')
    await press('Escape', 'Control+x', 'Escape', 'Control+v')
    expect([spoken(), ids()]).toEqual(['Not moved', ['rotor']])
    await press('Control+x', 'Control+Shift+v')
    await expect.poll(outline).toEqual(['pump', '-seal', 'tank', 'bolts', 'rotor', '-blade'])
    expect([onReparent.mock.calls.length, document.activeElement]).toEqual([2, row('rotor')])
  })

  it('moves by taps alone', async () => {
    const { ids } = await show()
    await tap(row('seal'))
    await expect.poll(ids).toEqual(['seal'])
    await tap(button('Move'))
    await vi.waitUntil(() => button('Top level'))
    await tap(row('tank'))
    await tap(await vi.waitUntil(() => button('Into tank')))
    await expect.poll(outline).toEqual(['pump', '-rotor', '--blade', 'tank', '-seal', 'bolts'])
    expect([button('Top level'), document.activeElement]).toEqual([undefined, row('seal')])
  })

  it('follows code that moves an object, or a plain group round one', async () => {
    const { objects } = await show()
    const holder = new Group()
    objects.get('tank').attach(holder.add(objects.get('rotor')))
    await expect.poll(outline).toEqual(['pump', '-seal', 'tank', '-rotor', '--blade', 'bolts'])
    objects.get('seal').add(holder)
    await expect.poll(outline).toEqual(['pump', '-seal', '--rotor', '---blade', 'tank', 'bolts'])
  })
})

it('hides and locks, and shows where an inherited state comes from', async () => {
  const { hiddenLists, onLockedChange, onReparent, ids } = await show()
  await click(button('Hide rotor'))
  await click(button('Lock pump'))
  await expect
    .poll(names)
    .toEqual([
      'pump, locked',
      'rotor, hidden, locked with pump',
      'blade, hidden with rotor, locked with pump',
      'seal, locked with pump',
      'tank',
      'bolts',
    ])
  await click(button('blade is hidden with rotor'))
  await click(button('seal is locked with pump'))
  expect(ids()).toEqual([])
  await click(row('rotor'))
  await press('Control+x')
  expect([spoken(), labelIn(row('rotor')).draggable]).toEqual(['That cannot be moved', false])
  await press('ArrowRight', 'ArrowRight', 'Enter', 'ArrowUp', 'ArrowRight', 'Space')
  await expect.poll(names).toEqual(PLANT.map(([id]) => id))
  expect(hiddenLists).toEqual([[{ id: 'rotor' }], []])
  expect(onLockedChange.mock.calls).toEqual([
    ['pump', true],
    ['pump', false],
  ])
  expect(onReparent).not.toHaveBeenCalled()
})

it('says what is wrong with a `hidden` that is no selection', async () => {
  captureLogs()
  const { errors } = await show(PLANT, { hidden: ['pump'] })
  expect(errors[0].message).toContain('`hidden` must be an array of { id, indices? }')
})

it('takes only the matches of a search on Ctrl+A', async () => {
  const { ids } = await show()
  await click(row('tank'))
  await userEvent.fill(document.querySelector('input'), 'l')
  await press('ArrowDown', 'Control+a')
  expect(outline()).toEqual(['pump', '-rotor', '--blade', '-seal', 'bolts'])
  expect(ids()).toEqual(['blade', 'seal', 'bolts'])
})

it('leaves room for the names in a deep tree', async () => {
  const name = (at) => `manipulator_link_${at}`
  await show(Array.from({ length: 11 }, (_, at) => [name(at), name(at - 1)]))
  await vi.waitUntil(() => row(name(10)))
  const labels = allRows().map(labelIn)
  expect(labels.filter((one) => one.scrollWidth > one.clientWidth)).toEqual([])
  expect(new Set(labels.map((one) => one.getBoundingClientRect().left)).size).toBe(11)
})

it('tells an item from an id that looks like its key', async () => {
  const { selection } = await show([['bolts', null, 2], ['bolts\u001f1']])
  await click(row('bolts'))
  await press('ArrowRight', 'End', 'Shift+ArrowUp')
  expect(selection()).toEqual([{ id: 'bolts\u001f1' }, { id: 'bolts', indices: [1], activeIndex: 1 }])
})

describe('items', () => {
  it('are selected, hovered and hidden one by one, and follow the count', async () => {
    const { store, selection, hiddenLists, objects, setHovered } = await show(PLANT.slice(4))
    await click(row('bolts'))
    await press('ArrowRight', 'ArrowDown', 'ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown')
    await click(row('Item 2'), 'Control')
    expect(selection()).toEqual([{ id: 'bolts', indices: [1, 3], activeIndex: 3 }])
    expect(allRows().map((one) => one.ariaSelected === 'true')).toEqual([false, true, false, true, false, true])
    expect(store.getState().hovered).toEqual({ id: 'bolts', index: 2 })
    await click(button('Hide Item 2'))
    expect(hiddenLists).toEqual([[{ id: 'bolts', indices: [2] }]])
    objects.get('bolts').count = 3
    await expect.poll(names).toEqual(['tank', 'bolts, 2 items, 1 hidden', 'Item 0', 'Item 1', 'Item 2, hidden'])
    await commands.mouse([['move', 500, 5]])
    setHovered({ id: 'bolts', index: 0 })
    await expect.poll(() => allRows().filter((one) => one.dataset.hovered)).toEqual([row('Item 0')])
  })

  it('open at one that is selected elsewhere, and only those in view are named', async () => {
    const getItemLabel = vi.fn(({ id }, index) => `${id} ${index}`)
    const { select, selection } = await show([['tree', null, 100_000], ['tank']], { getItemLabel })
    select({ id: 'tree', index: 70_000 })
    await vi.waitUntil(() => row('tree 69995'))
    await click(row('tree 70001'))
    await press('End', 'ArrowUp')
    expect(selection()).toEqual([{ id: 'tree', indices: [99_999], activeIndex: 99_999 }])
    await press('ArrowLeft', 'ArrowLeft')
    expect([outline(), document.activeElement]).toEqual([['tree', 'tank'], row('tree')])
    expect(new Set(getItemLabel.mock.calls.map(([, index]) => index)).size).toBeLessThan(100)
  })

  it("take the app's marks, as Pickables do", async () => {
    const renderMark = ({ id }, index) => id === 'bolts' && index !== 0 && <b>seen {index ?? 'all'}</b>
    const { select } = await show(PLANT, { renderMark })
    select({ id: 'bolts', index: 1 })
    await expect.poll(() => document.querySelectorAll('.pickable-mark').length).toBeGreaterThan(1)
    const at = allRows().indexOf(row('bolts'))
    const described = allRows().map((one) => document.getElementById(one.getAttribute('aria-describedby'))?.textContent)
    expect(described.slice(at - 1, at + 3)).toEqual([undefined, 'seen all', undefined, 'seen 1'])
  })

  it('have no rows unless asked for', async () => {
    const { select } = await show(PLANT, { showItems: undefined })
    select({ id: 'bolts', index: 1 })
    await expect.poll(() => row('bolts').ariaLabel).toBe('bolts, 1 item')
    expect([row('bolts').ariaExpanded, allRows().length]).toEqual([null, PLANT.length])
  })
})

it('does no work per row to hide, lock or rename among 30,000', async () => {
  const filter = vi.fn(() => true)
  const getLabel = vi.fn(({ id, data }) => data?.label ?? id)
  const list = [['rack'], ...Array.from({ length: 30_000 }, (_, at) => [`part ${at}`, 'rack'])]
  await show(list, { filter, getLabel })
  await frames(2)
  filter.mockClear()
  getLabel.mockClear()
  await click(button('Hide rack'))
  await click(button('Lock rack'))
  await press('F2', 'x', 'Enter')
  await expect.poll(() => row('part 5').ariaLabel).toBe('part 5, hidden with x, locked with x')
  expect(filter.mock.calls.length).toBeLessThan(10)
  expect(getLabel.mock.calls.length).toBeLessThan(3000)
})
