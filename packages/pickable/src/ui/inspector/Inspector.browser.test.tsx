import { createPortal } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { I18nProvider } from 'react-aria/I18nProvider'
import { createPickingStore, Joint, PickingProvider } from 'react-three-pickable'
import { registerPickable } from 'react-three-pickable/core'
import { Inspector } from 'react-three-pickable/ui'
import { Group, Mesh } from 'three'
import { expect, it, onTestFinished } from 'vitest'
import { page } from 'vitest/browser'
import { mount, renderDom } from '../../testing/stage.tsx'

const fields = () => [...document.querySelectorAll('.pickable-field')].map((one) => one.textContent)
const cells = (row) => [...document.querySelectorAll(`tbody tr:nth-child(${row}) td`)].map((one) => one.textContent)

function show(selection, children) {
  const store = createPickingStore({ selection })
  const dom = renderDom('width:300px')
  dom.render(
    <PickingProvider store={store}>
      <Inspector>{children}</Inspector>
    </PickingProvider>,
  )
  return { ...dom, store }
}

it('shows the active entry, and fills the slot once it mounts', async () => {
  const indices = Array.from({ length: 100_000 }, (_, at) => (at < 5 ? at : at * 2))
  const { store, container } = show([{ id: 'left/bolts', indices, activeIndex: 10 }], ({ id }) => (
    <button>Hide {id}</button>
  ))
  await expect
    .poll(fields)
    .toEqual([
      'Id left/bolts',
      'State Not in the scene',
      'Selected 100000 items',
      'Indices 0–4, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, …',
      'Active index 10',
    ])
  expect(container.textContent).toContain('100000 selected')
  expect(container.querySelector('button')).toBeNull()
  registerPickable(store, new Group(), { id: 'left/bolts' })
  await expect.poll(() => container.querySelector('button')?.textContent).toBe('Hide left/bolts')
  store.getState().clearSelection()
  await expect.poll(() => container.textContent).toBe('Nothing selected')
})

it('copes with any data', async () => {
  const { store, errors } = show([{ id: 'pump' }])
  const revoked = Proxy.revocable({}, {})
  revoked.revoke()
  const data = {
    get name() {
      throw new Error('not loaded')
    },
    markup: '<b>bold</b>',
    mesh: Object.assign(new Mesh(), { name: 'rotor' }),
    samples: new Float32Array(5_000_000),
    bare: Object.create(null),
    big: 10n,
    gone: revoked.proxy,
    links: new Map(),
  }
  data.links.set('owner', data)
  registerPickable(store, new Group(), { id: 'pump', data })
  await page.getByRole('button', { name: 'links 1 item' }).click()
  expect(fields()).toEqual([
    'Id pump',
    'name (threw: not loaded)',
    'markup <b>bold</b>',
    'mesh Mesh “rotor”',
    'samples 5000000 items',
    'bare 0 fields',
    'big 10',
    expect.stringMatching(/^gone \(threw/),
    'links 1 item',
    'owner (circular)',
  ])
  await page.getByRole('button', { name: 'samples' }).click()
  await page.getByRole('button', { name: 'Show more' }).click()
  expect(fields()).toHaveLength(110)
  expect(errors).toEqual([])
})

it('keeps the transform current, for a joint too', async () => {
  const stage = await mount(
    <group name="base">
      <Joint id="elbow" position={[1, 0, 0]} />
    </group>,
    { initial: { selection: [{ id: 'elbow' }] }, layer: false, panel: <Inspector /> },
  )
  stage.store.getState().setJointValue('elbow', Math.PI / 2)
  await expect.poll(() => cells(2)).toEqual(['0°', '0°', '90°'])
  stage.three().scene.getObjectByName('base').position.set(0.5, -2, 0)
  await expect.poll(() => cells(4)).toEqual(['1.5', '-2', '0'])
  expect(cells(1)).toEqual(['1', '0', '0'])
})

it("prints numbers in data with the decimal mark of the locale's fields", async () => {
  const store = createPickingStore({ selection: [{ id: 'pump' }] })
  registerPickable(store, new Group(), { id: 'pump', data: { mass: 12.345, version: '1.5' } })
  renderDom().render(
    <I18nProvider locale="de-DE">
      <PickingProvider store={store}>
        <Inspector />
      </PickingProvider>
    </I18nProvider>,
  )
  await expect.poll(fields).toEqual(['Id pump', 'mass 12,345', 'version 1.5'])
})

it.each(['root', 'portal'])('has its styles in a shadow root, by a React %s', async (way) => {
  const host = document.body.appendChild(document.createElement('div'))
  const inside = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'))
  const root = createRoot(way === 'root' ? inside : document.createElement('div'))
  onTestFinished(() => root.unmount() ?? host.remove())
  const panel = (
    <PickingProvider>
      <Inspector />
    </PickingProvider>
  )
  root.render(way === 'root' ? panel : createPortal(panel, inside))
  await expect.poll(() => inside.firstChild && getComputedStyle(inside.firstChild).display).toBe('flex')
})
