// @vitest-environment jsdom
import ReactThreeTestRenderer from '@react-three/test-renderer'
import { act } from 'react'
import { createRoot } from 'react-dom/client'
import { createPickingStore, Joint, PickingProvider, registerPickable } from 'react-three-pickable'
import { Inspector, JointControls, SceneTree } from 'react-three-pickable/ui'
import { Group } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true })

const all = (selector) => [...document.querySelectorAll(selector)]
const rows = () => all('.pickable-row').map((row) => row.getAttribute('aria-label'))
const row = (id) => document.querySelector(`[data-key="${id}"]`)
const press = (key) =>
  act(async () => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })))

async function show(count, panels) {
  const errors = []
  const onError = ({ error }) => errors.push(error)
  window.addEventListener('error', onError)
  const store = createPickingStore()
  const scene = new Group()
  for (let at = 0; at < count; at++) registerPickable(store, scene.add(new Group()).children[at], { id: `p${at}` })
  const container = document.body.appendChild(document.createElement('div'))
  const root = createRoot(container)
  await act(async () => root.render(<PickingProvider store={store}>{panels}</PickingProvider>))
  onTestFinished(async () => {
    await act(async () => root.unmount())
    container.remove()
    window.removeEventListener('error', onError)
    expect(errors).toEqual([])
  })
  return store
}

it('has its rows, which take clicks, keys and edits', async () => {
  const onRename = vi.fn()
  const store = await show(
    30,
    <>
      <SceneTree onRename={onRename} onReparent={() => {}} />
      <Inspector onTransformChange={() => {}} />
    </>,
  )
  expect(rows()).toEqual(Array.from({ length: 30 }, (_, at) => `p${at}`))
  await act(async () => row('p20').click())
  await act(async () => row('p20').focus())
  await press('ArrowDown')
  await act(() => new Promise(requestAnimationFrame))
  expect(store.getState().selection).toEqual([{ id: 'p21' }])
  expect(all('.pickable-inspector [role=spinbutton]')).toHaveLength(9)
  await press('F2')
  document.activeElement.value = 'Pump'
  await press('Enter')
  expect(onRename.mock.calls).toEqual([['p21', 'Pump']])
})

it('has the rows round the selection in a long tree', async () => {
  const store = await show(5000, <SceneTree />)
  await act(async () => store.getState().select('p4000'))
  expect(rows()).toEqual(expect.arrayContaining(['p3960', 'p4000', 'p4040']))
  expect(rows().length).toBeLessThan(150)
})

it('has a row for each joint', async () => {
  const store = await show(0, <JointControls />)
  const joints = Array.from({ length: 70 }, (_, at) => <Joint key={at} id={`j${at}`} type="prismatic" />)
  const scene = await ReactThreeTestRenderer.create(<PickingProvider store={store}>{joints}</PickingProvider>)
  onTestFinished(() => scene.unmount())
  await act(async () => store.getState().setJointValue('j69', 0.5))
  expect(all('[role=spinbutton]').map(({ value }) => value)).toEqual([...Array(69).fill('0'), '0.5'])
})
