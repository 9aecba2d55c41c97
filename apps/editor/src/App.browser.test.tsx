import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { objectOf } from './actions/objects.ts'
import { OBJ } from './testing/files.ts'
import { button, mountEditor } from './testing/mountEditor.tsx'
import { eventually } from './testing/waiting.ts'

test('the starter scene is edited, and comes back as it was left', { timeout: 180_000 }, async () => {
  const database = crypto.randomUUID()
  const app = await mountEditor(database)
  await app.click(app.centreOf('arm/twist'))
  await eventually(() => app.selected()[0]).toMatch(/^arm\//)
  page.getByRole('slider', { name: 'elbow' }).element().focus()
  await app.press('End')
  expect([app.pose()['arm/elbow'], app.steps()]).toEqual([expect.closeTo(2.4), ['selection', 'pose']])
  const field = page.getByRole('spinbutton', { name: /elbow/ })
  const shown = field.element().value
  await field.fill('30')
  await app.press('Enter')
  expect(app.pose()['arm/elbow']).toBeCloseTo(Math.PI / 6)
  await app.press('Control+z')
  expect([app.pose()['arm/elbow'], field.element().value]).toEqual([expect.closeTo(2.4), shown])
  await page.getByRole('row').getByText('wrist', { exact: true }).click()
  await app.press('i')
  const hand = app.centreOf('arm/twist')
  await eventually(() => app.editor.state.storage).toBe('stored')
  app.close()

  const next = await mountEditor(database)
  expect(next.centreOf('arm/twist').distanceTo(hand)).toBeCloseTo(0)
  await next.press('b')
  await next.drag([275, 140], [710, 500])
  await eventually(next.selected).toEqual(expect.arrayContaining(['arm/wrist', 'arm/twist']))
  const wrist = objectOf(next.editor.doc, 'arm/wrist')
  expect(next.selected().filter((id) => !wrist.getObjectById(objectOf(next.editor.doc, id).id))).toEqual([])
})

test('names are text, typing is no shortcut, and the toggles work', async () => {
  const app = await mountEditor()
  await app.drop({ 'plates.obj': OBJ.replace('Lid', '<b>Lid</b>') })
  await expect.element(page.getByText(/plates is shown without plates\.mtl/)).toBeVisible()
  await expect.element(page.getByRole('row').getByText('<b>Lid</b>')).toBeVisible()
  await userEvent.type(page.getByRole('searchbox'), 'hid{Backspace}')
  expect(app.steps()).toEqual(['import'])

  await button('ID buffer').click()
  await expect.element(button('ID buffer')).toHaveAttribute('aria-pressed', 'true')
  await app.press('d')
  await expect.element(button('ID buffer')).toHaveAttribute('aria-pressed', 'false')
  await app.press('?')
  await expect.element(page.getByRole('dialog')).toHaveTextContent('Ctrl+Z')
  await app.press('Escape')
  await eventually(() => app.editor.state.showsShortcuts).toBe(false)
  expect(app.selected()).toEqual(['plates'])
})
