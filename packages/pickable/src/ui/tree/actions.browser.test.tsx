/* oxlint-disable jsx-a11y/prefer-tag-over-role -- apps build widgets from spans, and those are under test */
import { StrictMode } from 'react'
import { createPortal } from 'react-dom'
import { createPickingStore, PickingProvider, registerPickable } from 'react-three-pickable'
import { Inspector, SceneTree } from 'react-three-pickable/ui'
import { Group } from 'three'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { frames, renderDom } from '../../testing/stage.tsx'

const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))
const row = (id) => document.querySelector(`[role=row][data-key=${id}]`)
function along(element, share) {
  const { left, top, width, height } = element.getBoundingClientRect()
  return [left + width * share, top + height / 2]
}
const click = (element, share = 0.5) => commands.mouse([['click', ...along(element, share)]])
const inPortal = (content) => createPortal(<div style={{ position: 'fixed', top: 400 }}>{content}</div>, document.body)

const PLACES = {
  'a row': (content) => <SceneTree renderActions={({ id }) => id === 'rotor' && content} />,
  'a portal from a row': (content) => <SceneTree renderActions={({ id }) => id === 'rotor' && inPortal(content)} />,
  'the inspector': (content) => (
    <>
      <SceneTree />
      <Inspector>{content}</Inspector>
    </>
  ),
}

async function show(panels) {
  const store = createPickingStore({ selection: [{ id: 'seal' }] })
  const [pump, rotor, blade, seal] = [new Group(), new Group(), new Group(), new Group()]
  pump.add(rotor.add(blade), seal)
  for (const [id, object] of Object.entries({ pump, rotor, blade, seal })) registerPickable(store, object, { id })
  renderDom('width:500px').render(
    <StrictMode>
      <PickingProvider store={store}>
        {panels}
        <button id="after">After</button>
      </PickingProvider>
    </StrictMode>,
  )
  await vi.waitUntil(() => row('seal'))
  await frames(1)
  const control = document.querySelector('#control')
  const expectTreeUntouched = () => {
    expect(store.getState().selection).toEqual([{ id: 'seal' }])
    expect(row('rotor').ariaExpanded).toBe('true')
    expect(document.activeElement).toBe(control)
  }
  return { store, control, expectTreeUntouched }
}

function listen(...types) {
  const heard = []
  const note = (event) => heard.push(event.key ?? event.type)
  for (const type of types) document.addEventListener(type, note)
  onTestFinished(() => types.forEach((type) => document.removeEventListener(type, note)))
  return heard
}

describe.each(Object.entries(PLACES))('in %s', (_, place) => {
  it.each([
    ['an input', <input key="" id="control" defaultValue="abc" />],
    ['a textarea', <textarea key="" id="control" rows={1} defaultValue="abc" />],
    [
      'editable text',
      <div key="" id="control" contentEditable style={{ width: 150 }} dangerouslySetInnerHTML={{ __html: 'abc' }} />,
    ],
  ])('%s keeps its editing keys', async (_name, field) => {
    const { control, expectTreeUntouched } = await show(place(field))
    const text = () => control.value ?? control.textContent
    await click(control, 0.8)
    await press('ArrowLeft', '1', 'Home', '2', 'ArrowRight', 'Space', 'End', 's')
    expect(text().replace('\u00a0', ' ')).toBe('2a b1cs')
    await press('Shift+ArrowLeft', 'Shift+Home', 'p')
    expect(text()).toBe('p')
    await press('Control+a', 'x', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Escape')
    expect(text()).toBe('x')
    await press('Enter')
    expectTreeUntouched()
  })

  it('a field takes double clicks, drags and taps', async () => {
    const { control, expectTreeUntouched } = await show(place(<input id="control" defaultValue="one two" />))
    const marked = () => control.value.slice(control.selectionStart, control.selectionEnd).trim()
    await commands.mouse([['dblclick', ...along(control, 0.07)]])
    expect(marked()).toBe('one')
    await commands.mouse([['move', ...along(control, 0.9)], ['down'], ['move', ...along(control, -0.3), 4], ['up']])
    expect(marked()).toBe('one two')
    control.blur()
    await commands.touch([['start', [along(control, 0.8)]], ['end']])
    await expect.poll(() => document.activeElement).toBe(control)
    expectTreeUntouched()
  })

  it.each([
    [
      'a number',
      <input key="" id="control" type="number" defaultValue={5} />,
      ['ArrowUp', 'ArrowUp', 'ArrowDown'],
      '6',
    ],
    ['a range', <input key="" id="control" type="range" />, ['End', 'ArrowLeft', 'ArrowDown', 'PageDown'], '88'],
    [
      'a select',
      <select key="" id="control">
        {['a', 'b', 'c', 'd'].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>,
      ['End', 'ArrowUp', 'ArrowUp'],
      'b',
    ],
  ])('%s that code has focused steps by its keys', async (_name, field, keys, value) => {
    const { control, expectTreeUntouched } = await show(place(field))
    await press('Escape')
    control.focus()
    await press(...keys)
    expect(control.value).toBe(value)
    expectTreeUntouched()
  })

  it('a range can be dragged', async () => {
    const { control, expectTreeUntouched } = await show(place(<input id="control" type="range" />))
    await commands.mouse([['move', ...along(control, 0.5)], ['down'], ['move', ...along(control, -0.5), 4], ['up']])
    expect(control.value).toBe('0')
    expectTreeUntouched()
  })

  it.each([
    [
      "the app's own widget",
      <span key="" id="control" role="slider" aria-valuenow={0} tabIndex={0}>
        o
      </span>,
    ],
    [
      'a button in a menu',
      <span key="" role="menu">
        <button id="control">o</button>
      </span>,
    ],
  ])('%s gets every event, and so does the page', async (_name, widget) => {
    const { control, expectTreeUntouched } = await show(place(widget))
    const heard = listen('pointerdown', 'mousedown', 'keydown')
    const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Escape', 'Enter', ' ']
    await click(control)
    await press(...keys)
    expect(heard).toEqual(['pointerdown', 'mousedown', ...keys])
    expectTreeUntouched()
  })

  it('a button keeps a key that it acts on', async () => {
    const open = vi.fn((event) => event.preventDefault())
    const { control, expectTreeUntouched } = await show(
      place(
        <button id="control" onKeyDown={open}>
          o
        </button>,
      ),
    )
    await click(control)
    await press('ArrowDown', 'ArrowLeft', 'Home')
    expect(open).toHaveBeenCalledTimes(3)
    expectTreeUntouched()
  })
})

it('Right enters a field, Tab goes through its row and out, and Shift+Tab goes back to the row', async () => {
  const actions = ({ id }) => ['first', 'last'].map((name) => <input key={name} id={`${id}-${name}`} size={4} />)
  await show(<SceneTree renderActions={actions} />)
  await click(row('blade'), 0.3)
  const visited = []
  for (const key of ['ArrowRight', 'Tab', 'Tab', 'Shift+Tab', 'ArrowRight', 'Shift+Tab', 'ArrowDown', 'Tab']) {
    await press(key)
    await frames(1)
    visited.push(document.activeElement.id || document.activeElement.dataset.key)
  }
  expect(visited).toEqual(['blade-first', 'blade-last', 'after', 'blade', 'blade-first', 'blade', 'seal', 'after'])
  expect(document.querySelector('[inert]')).toBeNull()
})

it('a selection made elsewhere leaves the focus in a field', async () => {
  const { store, control } = await show(PLACES['a row'](<input id="control" />))
  await click(control)
  store.getState().select('pump')
  await frames(2)
  await press('x')
  expect([control.value, row('pump').ariaSelected]).toEqual(['x', 'true'])
})
