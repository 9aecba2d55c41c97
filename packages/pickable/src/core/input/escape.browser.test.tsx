import { Pickable } from 'react-three-pickable'
import { expect, it, onTestFinished } from 'vitest'
import { commands } from 'vitest/browser'
import { Card } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'

async function withSelection() {
  const card = (
    <Pickable id="card">
      <Card />
    </Pickable>
  )
  const stage = await mount(card, { canvas: FLAT_VIEW, layer: { dragSelect: 'rect' } })
  await stage.click(100, 80)
  return Object.assign(stage, {
    async isClearedBy(...steps) {
      await commands.mouse(steps)
      await stage.settle()
      return stage.ids().length === 0
    },
  })
}

const ESCAPE = ['press', 'Escape']

it('keeps the selection while the Escape that cancelled a drag is held', async () => {
  const stage = await withSelection()
  const hold = ['keydown', 'Escape']
  const drag = [['move', ...stage.client(5, 5)], ['down'], ['move', ...stage.client(30, 30)]]
  expect(await stage.isClearedBy(...drag, hold, hold, ['up'], hold, ['keyup', 'Escape'])).toBe(false)
  expect(await stage.isClearedBy(ESCAPE)).toBe(true)
})

it('leaves Escape to whatever else has a use for it', async () => {
  const stage = await withSelection()
  const host = document.body.appendChild(document.createElement('div'))
  onTestFinished(() => host.remove())
  // As an app's own dialog does, before the key has reached the window again.
  document.addEventListener('keydown', close)
  onTestFinished(() => document.removeEventListener('keydown', close))
  function close() {
    host.replaceChildren()
  }
  for (const html of [
    '<div role="alertdialog"><button>OK</button></div>',
    '<div role="alertdialog">The focus is elsewhere</div>',
    '<div role="listbox"><button role="option">One</button></div>',
    '<button aria-haspopup="menu" aria-expanded="true">Menu</button>',
    '<button>Help</button><div popover>Text</div>',
  ]) {
    host.innerHTML = html
    host.querySelector('button')?.focus({ preventScroll: true })
    host.querySelector('[popover]')?.showPopover()
    expect(await stage.isClearedBy(ESCAPE), html).toBe(false)
  }
  addEventListener('keydown', (event) => event.preventDefault(), { once: true })
  expect(await stage.isClearedBy(ESCAPE)).toBe(false)
  host.innerHTML = '<div role="alertdialog" hidden>Closed</div>'
  expect(await stage.isClearedBy(ESCAPE)).toBe(true)
})
