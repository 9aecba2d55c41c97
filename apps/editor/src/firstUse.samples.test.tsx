import { expect, onTestFinished, test, vi } from 'vitest'
import { cdp, page, userEvent } from 'vitest/browser'
import { dataUrl, gltf, STL, textured, TRIANGLE, urdf } from './testing/files.ts'
import { button, mountEditor } from './testing/mountEditor.tsx'
import { nextFrame } from './testing/pixels.ts'
import { eventually } from './testing/waiting.ts'

const buffers = [{ uri: dataUrl(TRIANGLE.buffer), byteLength: 36 }]
const said = ({ editor }) => editor.state.notices.map(({ text }) => text).join(' ')

async function addFolder(app, contents) {
  const dialog = vi.spyOn(HTMLInputElement.prototype, 'click').mockImplementation(() => {})
  await button('Add folder').first().click()
  const [input] = dialog.mock.contexts
  dialog.mockRestore()
  const transfer = new DataTransfer()
  for (const [name, text] of Object.entries(contents)) transfer.items.add(new File([text], name))
  input.files = transfer.files
  input.dispatchEvent(new Event('change'))
  await app.idle()
}

test('a robot names its missing package and takes its folder, and a held key is one step', async () => {
  const app = await mountEditor()
  await app.drop({ 'crane.urdf': urdf().replace('lower="-1" upper="1"', '') })
  await eventually(() => said(app)).toContain('without boom.stl. Add the folder of the package crane.')
  await expect.element(page.getByText(/luff cannot move, because/)).toBeVisible()
  await addFolder(app, { 'other.stl': STL })
  expect(said(app)).toContain('has none of the missing files')
  await addFolder(app, { 'boom.stl': STL })
  await eventually(() => app.boxOf('crane').max.y).toBeCloseTo(1.1)
  expect([said(app), app.steps()]).toEqual(['', ['import', 'added meshes']])

  page
    .getByRole('spinbutton', { name: /position x/i })
    .element()
    .focus()
  await userEvent.keyboard('{ArrowUp>3/}')
  expect(app.steps().slice(2)).toEqual(['move'])
  app.editor.undo()
  expect(app.editor.doc.placements.get('crane').position[0]).toBe(0)
  app.editor.undo()
  await eventually(() => app.boxOf('crane').max.y).toBeCloseTo(0.2)
})

test('damaged files are explained in plain words, and glass shows the page behind it', async () => {
  const app = await mountEditor()
  for (const [contents, message] of [
    [{ 'a.gltf': gltf({ buffers, accessors: [] }) }, 'a.gltf: It is damaged'],
    [
      { 'a.gltf': gltf({ buffers, nodes: [{ name: 'Lid', mesh: 0, translation: ['a', 0, 0] }] }) },
      'the translation of "Lid" is not 3 numbers',
    ],
    [{ 'a.urdf': '<robot>\n<link name="a">\n</robot>' }, 'damaged at line 3'],
    [{ 'a.urdf': urdf().replace('<child link="boom"/>', '') }, 'Joint "luff": it has no child'],
    [{ 'a.json': '<html></html>' }, 'not valid JSON'],
    [{ 'a.urdf': urdf('boom.gltf'), 'boom.gltf': gltf({ buffers, accessors: [] }) }, 'boom.gltf: It is damaged'],
  ]) {
    await app.drop(contents)
    await eventually(() => said(app)).toContain(message)
    expect(said(app)).not.toMatch(/<|undefined|Cannot read/)
  }
  app.editor.undo()

  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 })
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 2, 2)
  for (const [name, transmissionTexture] of [['plain'], ['mapped', { index: 0 }]]) {
    const glass = {
      pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0.1 },
      extensions: { KHR_materials_transmission: { transmissionFactor: 1, transmissionTexture } },
    }
    const overrides = { materials: [glass], extensionsUsed: ['KHR_materials_transmission'] }
    await app.drop({ [`${name}.gltf`]: textured([{ uri: canvas.toDataURL() }], {}, overrides) })
    const centre = app.centreOf(name)
    const [, , , alpha] = (await nextFrame(app.editor)).at(app.toScreen(centre.setY(centre.y + 0.3)))
    expect(alpha, name).toBeGreaterThan(50)
    expect(alpha, name).toBeLessThan(130)
    await app.click(centre)
    await eventually(app.selected).toEqual([`${name}/0`])
  }
})

test('on a phone every button is in sight and fits a finger, and hints speak of taps', async () => {
  const size = [innerWidth, innerHeight]
  onTestFinished(async () => {
    await cdp().send('Emulation.setTouchEmulationEnabled', { enabled: false })
    await page.viewport(...size)
  })
  await page.viewport(360, 700)
  await cdp().send('Emulation.setTouchEmulationEnabled', { enabled: true })
  const app = await mountEditor(crypto.randomUUID())
  for (const element of document.querySelectorAll('.top-bar .button, .toolbar .button')) {
    if (!element.checkVisibility()) continue
    const { left, right, width, height } = element.getBoundingClientRect()
    expect([width >= 44, height >= 44, left >= 0, right <= 360], element.ariaLabel).not.toContain(false)
  }
  await button('Measure').click()
  await expect.element(page.getByText(/Tap two points/)).toBeVisible()
  await app.click(app.centreOf(app.editor.doc.things[0].id))
  await expect.element(page.getByText(/Tap the second point\.$/)).toBeVisible()
  await button('Cancel').click()
  expect(app.editor.state.anchor).toBe(null)
  await button('X-ray').click()
  expect(document.querySelector('.details').textContent).toContain('A tap takes')
  expect(document.body.innerText).not.toMatch(/click|escape/i)
})
