import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { createPickingStore, PickingProvider } from 'react-three-pickable'
import { registerPickable } from 'react-three-pickable/core'
import { Inspector, JointControls, SceneTree } from 'react-three-pickable/ui'
import { Group } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { captureLogs, renderDom } from '../testing/stage.tsx'

const PANELS = Object.entries({ SceneTree, Inspector, JointControls })
const all = (store) => (
  <PickingProvider store={store}>
    {PANELS.map(([name, Panel]) => (
      <Panel key={name} />
    ))}
  </PickingProvider>
)

it.each(PANELS)('<%s> names the missing provider', async (name, Panel) => {
  captureLogs()
  const { render, errors } = renderDom()
  render(<Panel />)
  await expect.poll(() => errors[0]?.message).toContain(`<${name}> needs a <PickingProvider>`)
})

it('hydrates without a mismatch, although the scene has mounted meanwhile', async () => {
  const logs = captureLogs()
  const initial = { selection: [{ id: 'pump' }] }
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(all(createPickingStore(initial)))
  // React keeps track of its styles for the life of the page.
  document.head.append(...container.querySelectorAll('style'))
  const served = container.querySelector('.pickable-inspector')
  const store = createPickingStore(initial)
  registerPickable(store, new Group(), { id: 'pump' })
  const root = hydrateRoot(container, all(store))
  onTestFinished(() => {
    root.unmount()
    container.remove()
  })
  await expect.poll(() => container.querySelector('[role=row]')?.ariaSelected).toBe('true')
  expect(container.querySelector('.pickable-inspector')).toBe(served)
  expect(logs).toEqual([])
})

it('announces each change of selection once, whatever made it', async () => {
  const store = createPickingStore()
  registerPickable(store, new Group(), { id: 'p1', data: { label: 'Pump' } })
  const { render } = renderDom()
  render(all(store))
  const spoken = () => [...document.querySelectorAll('[aria-live]')].map((one) => one.textContent)
  await userEvent.click(await vi.waitUntil(() => document.querySelector('[role=row]')))
  await expect.poll(spoken).toEqual(['Pump selected'])
  store.getState().select({ id: 'bolts', indices: [1, 2] }, 'add')
  await expect.poll(spoken).toEqual(['2 items of bolts and 1 other selected'])
  store.getState().clearSelection()
  await expect.poll(spoken).toEqual(['Nothing selected'])
  render(null)
  await expect.poll(spoken).toEqual([])
})

it('gives each store a live region, which outlasts the panel that made it', async () => {
  const stores = [createPickingStore(), createPickingStore()]
  const [first, second] = [renderDom(), renderDom()]
  const spoken = () => [...document.querySelectorAll('[aria-live]')].map((one) => one.textContent)
  first.render(all(stores[0]))
  await expect.poll(spoken).toEqual([''])
  second.render(stores.map((store, at) => <div key={at}>{all(store)}</div>))
  await expect.poll(spoken).toEqual(['', ''])
  first.render(null)
  stores[0].getState().select('pump')
  await expect.poll(spoken).toEqual(['pump selected', ''])
})

it('follows the colour scheme, and gives way to variables and classes but not to a reset', async () => {
  const { render, container } = renderDom('color-scheme:dark')
  const sheet = document.createElement('style')
  sheet.textContent = '.flat { border-radius: 0 } div, * { border: 0 }'
  document.head.prepend(sheet)
  onTestFinished(() => sheet.remove())
  render(
    <PickingProvider>
      <Inspector className="flat" />
    </PickingProvider>,
  )
  const style = getComputedStyle(await vi.waitUntil(() => container.querySelector('.pickable-panel')))
  expect(style).toMatchObject({ backgroundColor: 'rgb(27, 31, 39)', borderRadius: '0px', borderTopWidth: '1px' })
  container.style.setProperty('--pickable-color-scheme', 'light')
  expect(style.backgroundColor).toBe('rgb(255, 255, 255)')
  container.style.setProperty('--pickable-background', 'red')
  expect(style.backgroundColor).toBe('rgb(255, 0, 0)')
})
