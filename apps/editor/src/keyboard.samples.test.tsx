import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { mountEditor } from './testing/mountEditor.tsx'
import { eventually } from './testing/waiting.ts'

const inFocus = () => document.activeElement.querySelector('[role=option]')?.textContent

test('a part is found, moved, hidden and brought back by keys alone', { timeout: 180_000 }, async () => {
  const app = await mountEditor(crypto.randomUUID())
  const press = async (...keys) => {
    for (const key of keys) await app.press(key)
  }
  const tabTo = async (locator, key = 'Tab') => {
    for (let stop = 0; stop < 80 && document.activeElement !== locator.element(); stop++) await app.press(key)
    expect(document.activeElement).toBe(locator.element())
  }
  const view = page.getByRole('listbox', { name: 'Parts in view' })
  const hovered = () => app.editor.doc.picking.getState().hovered?.id
  await tabTo(view)
  await eventually(inFocus).toBeDefined()

  // C, S and I are shortcuts too.
  await press('/', 'c', 'a', 's', 'i', 'Enter')
  await eventually(app.selected).toHaveLength(1)
  const [casing] = app.selected()
  expect([inFocus(), hovered()]).toEqual(['Casing', casing])
  expect([app.steps(), app.editor.state.tool, app.editor.state.section]).toEqual([['selection'], 'select', null])

  const { viewpoint } = app.editor
  await press('f')
  await app.idle()
  const [eye, distance] = [viewpoint.camera.position.clone(), viewpoint.distance]
  await press('Shift+ArrowRight', '-')
  expect(viewpoint.distance).toBeCloseTo(distance * 1.25)
  expect(viewpoint.camera.position.clone().sub(viewpoint.target).angleTo(eye.sub(viewpoint.target))).toBeGreaterThan(
    0.1,
  )

  // A mouse rests on the tree, whose rows move under it as the selection changes.
  await page.getByRole('treegrid').getByRole('row').nth(7).hover()

  // In x-ray, a click goes for the smallest part, and Enter for the one in focus.
  await press('x', 'PageDown', 'PageDown', 'Enter')
  await eventually(app.selected).not.toEqual([casing])
  await app.idle()
  expect(app.selected()).toEqual([hovered()])
  await press('/', 'c', 'a', 's', 'i', 'Enter')
  await eventually(app.selected).toEqual([casing])
  await press('x')

  const before = app.centreOf(casing)
  await tabTo(page.getByRole('spinbutton', { name: /position y/i }))
  await press('ArrowUp')
  await eventually(() => app.centreOf(casing).y).toBeGreaterThan(before.y)
  await tabTo(view, 'Shift+Tab')
  await eventually(inFocus).toBe('Casing')
  await press('h')
  expect(app.editor.doc.hidden.has(casing)).toBe(true)
  await press('ArrowLeft')
  await eventually(inFocus).not.toBe('Casing')
  await press('Control+z', 'Control+z')
  expect([app.editor.doc.hidden.size, app.centreOf(casing).distanceTo(before)]).toEqual([0, expect.closeTo(0)])
  await press('Escape')
  await eventually(app.selected).toEqual([])
})
