import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { saveDocument } from '../actions/documents.ts'
import { openFiles } from '../actions/openFiles.ts'
import { setMeshOptions } from '../actions/robotMeshes.ts'
import { unzip } from '../document/zip.ts'
import { Editor } from '../state/Editor.ts'
import { filesOf } from '../testing/files.ts'
import { button, mountEditor } from '../testing/mountEditor.tsx'
import { downloadOf, eventually } from '../testing/waiting.ts'
import { startSession } from './startSession.ts'

/** Its box reaches 1 below its origin, and its collision box 2. */
const POST = `<robot name="post"><link name="base"><visual><geometry><box size="1 1 2"/></geometry></visual>
  <collision><geometry><box size="1 1 4"/></geometry></collision></link></robot>`

test('a reload while a robot loads still stands it on the ground, and keeps the camera and the name', async () => {
  const database = crypto.randomUUID()
  // With no view, the import never gets as far as being placed.
  const cutShort = new Editor()
  const stop = startSession(cutShort, database)
  await eventually(() => cutShort.state.progress.size).toBe(0)
  cutShort.show({ ...cutShort.doc, things: [], placements: new Map() })
  await openFiles(cutShort, filesOf({ 'post.urdf': POST }))
  await eventually(() => cutShort.state.storage).toBe('stored')
  stop()

  const app = await mountEditor(database)
  expect(app.boxOf('post').min.y).toBeCloseTo(0, 5)
  await page.getByRole('textbox', { name: 'Document name' }).fill('Fence')
  await userEvent.keyboard('{Enter}')
  await eventually(() => app.editor.state.storage).toBe('stored')
  const before = app.editor.viewpoint.view
  await app.drag([500, 200], [80, 20])
  const { view } = app.editor.viewpoint
  expect(view.position).not.toEqual(before.position)
  document.dispatchEvent(new Event('visibilitychange'))
  app.close()
  // With no view, the other shapes never load, and the ground that it stood on cannot be measured.
  const changing = new Editor()
  const stopChanging = startSession(changing, database)
  await eventually(() => changing.state.progress.size).toBe(0)
  changing.floors.set(changing.doc.things[0], 0)
  setMeshOptions(changing, 'post', { shapes: 'collision' })
  await eventually(() => changing.state.storage).toBe('stored')
  stopChanging()

  const again = await mountEditor(database)
  await eventually(() => [again.boxOf('post').min.y, again.boxOf('post').max.y]).toEqual([
    expect.closeTo(0),
    expect.closeTo(4),
  ])
  expect(again.editor.viewpoint.view.position).toEqual(view.position.map((value) => expect.closeTo(value, 6)))
  await button('New').click()
  await expect.element(page.getByRole('alert')).toHaveTextContent('Fence has changes that are in no file')
  await button('Discard the changes').click()
  expect(again.editor.doc.things).toEqual([])
})

test('a save while meshes load waits until the robot is placed', async () => {
  const editor = new Editor()
  await openFiles(editor, filesOf({ 'post.urdf': POST }))
  const [robot] = editor.doc.things
  editor.report(robot, { label: 'Loading' })
  const saving = downloadOf(() => saveDocument(editor))
  await new Promise(requestAnimationFrame)
  const placement = { ...editor.doc.placements.get('post'), position: [0, 1, 0] }
  editor.report(robot, null)
  editor.show({ ...editor.doc, placements: new Map([['post', placement]]) })
  const manifest = JSON.parse(await (await unzip(await saving)).get('document.json').text())
  expect(manifest.placements).toEqual([{ id: 'post', ...placement }])
})
