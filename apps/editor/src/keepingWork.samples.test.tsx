import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { addVoxelPatch } from './actions/addThings.ts'
import { objectOf } from './actions/objects.ts'
import { unzip } from './document/zip.ts'
import { button, mountEditor } from './testing/mountEditor.tsx'
import { downloadOf, eventually } from './testing/waiting.ts'

const robot = (shape) => `<robot name="post">
  <link name="base"><${shape}><geometry><box size="1 1 2"/></geometry></${shape}></link><link name="flag"/>
  <joint name="wave" type="continuous"><parent link="base"/><child link="flag"/></joint></robot>`
const manifestOf = async (file) => JSON.parse(await (await unzip(file)).get('document.json').text())
const field = (name) => page.getByRole('spinbutton', { name })

test('Ctrl+S saves what is being typed, and leaves the focus there', async () => {
  const app = await mountEditor()
  await app.drop({ 'post.urdf': robot('visual') })
  const saveWhileTyping = async (input, text) => {
    await input.fill(text)
    const file = await downloadOf(() => app.press('Control+s'))
    await expect.element(input).toHaveFocus()
    return file
  }
  expect((await manifestOf(await saveWhileTyping(field(/position x/i), '7'))).placements[0].position[0]).toBe(7)
  expect((await manifestOf(await saveWhileTyping(field('wave'), '90'))).pose['post/wave']).toBeCloseTo(Math.PI / 2)
  expect((await saveWhileTyping(page.getByRole('textbox', { name: 'Document name' }), 'Fence')).name).toBe(
    'Fence.pickable',
  )

  const saved = await downloadOf(() => app.press('Control+s'))
  await field(/position x/i).fill('8')
  await app.drop({ 'other.pickable': saved })
  await expect.element(page.getByRole('alert')).toHaveTextContent('Fence has changes that are in no file')
})

test('a reopened robot that shows nothing keeps its placement when it shows something', async () => {
  const app = await mountEditor()
  await app.drop({ 'post.urdf': robot('visual') })
  for (const [name, text] of [
    [/position x/i, '7'],
    [/position y/i, '3'],
    [/scale x/i, '2'],
  ]) {
    await field(name).fill(text)
    await userEvent.keyboard('{Enter}')
  }
  const [placement, box] = [structuredClone(app.editor.doc.placements.get('post')), app.boxOf('post')]
  await button('Collision').click()
  await app.idle()
  await app.drop({ 'post.pickable': await downloadOf(() => button('Save').click()) })
  app.editor.selectWithinStep([{ id: 'post' }])
  await button('Visual').click()
  await app.idle()
  await eventually(() => app.boxOf('post')).toEqual(box)
  expect(app.editor.doc.placements.get('post')).toEqual(placement)
})

test('a new robot that shows nothing is stood on the ground later, unless it has been moved', async () => {
  const app = await mountEditor()
  await app.drop({ 'post.urdf': robot('collision') })
  await button('Collision').click()
  await eventually(() => app.boxOf('post').min.y).toBeCloseTo(0)
  await app.drop({ 'pole.urdf': robot('collision') })
  await field(/position y/i).fill('5')
  await button('Collision').click()
  await app.idle()
  await eventually(() => app.centreOf('pole').y).toBeCloseTo(5)
})

test('an emptied voxel patch has its plate in the same place after a reload', async () => {
  const database = crypto.randomUUID()
  const app = await mountEditor(database)
  await button('New').click()
  await addVoxelPatch(app.editor)
  await app.idle()
  const [{ id, grid }] = app.editor.doc.things
  grid.fill([0, 0, 0], [15, 0, 15], 0)
  grid.set(11, 2, 3, 1)
  await button('Remove voxels').click()
  await app.click(objectOf(app.editor.doc, id).localToWorld(new Vector3(11.5, 2.5, 3.5)))
  await eventually(() => grid.count).toBe(0)
  await app.idle()
  const plateIn = ({ editor }) =>
    objectOf(editor.doc, id).getObjectByProperty('type', 'GridHelper').getWorldPosition(new Vector3())
  const plate = objectOf(app.editor.doc, id).localToWorld(new Vector3(11, 2, 3))
  expect(plateIn(app).distanceTo(plate)).toBeCloseTo(0)
  await eventually(() => app.editor.state.storage).toBe('stored')
  app.close()
  expect(plateIn(await mountEditor(database)).distanceTo(plate)).toBeCloseTo(0)
})
