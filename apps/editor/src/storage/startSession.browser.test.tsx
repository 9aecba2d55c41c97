import { expect, onTestFinished, test, vi } from 'vitest'
import { newDocument, renameDocument, saveDocument } from '../actions/documents.ts'
import { openFiles } from '../actions/openFiles.ts'
import { setHidden } from '../actions/selection.ts'
import { unzip } from '../document/zip.ts'
import { Editor } from '../state/Editor.ts'
import { filesOf, OBJ } from '../testing/files.ts'
import fixtureUrl from '../testing/version-1.pickable?url'
import { downloadOf, eventually } from '../testing/waiting.ts'
import { startSession } from './startSession.ts'
import { StoredArchive } from './StoredArchive.ts'

async function visit(database) {
  const editor = new Editor()
  onTestFinished(startSession(editor, database))
  await eventually(() => editor.state.progress.size).toBe(0)
  return editor
}
const idsOf = ({ doc }) => doc.things.map(({ id }) => id)
const settled = (editor, state = 'stored') => eventually(() => editor.state.storage).toBe(state)
const actionOf = ({ state }, label) =>
  state.notices.flatMap(({ actions }) => actions ?? []).find((action) => action.label.startsWith(label))

test('edits and undos are restored, and an edit does not write the models again', async () => {
  const database = crypto.randomUUID()
  const editor = await visit(database)
  expect(idsOf(editor)).toEqual(['cabin', 'arm', 'gears', 'pump'])
  await openFiles(editor, filesOf({ 'plates.obj': OBJ }))
  await settled(editor)
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  onTestFinished(() => put.mockRestore())
  setHidden(editor, ['plates/Lid#1'], true)
  setHidden(editor, ['arm'], true)
  editor.undo()
  await settled(editor)
  expect(put.mock.calls.filter(([, name]) => /\.(obj|glb)$/.test(name))).toEqual([])
  const next = await visit(database)
  expect([idsOf(next), [...next.doc.hidden]]).toEqual([idsOf(editor), ['plates/Lid#1']])
})

test('an import is written at once, and nothing counts as stored while a write waits', async () => {
  const editor = await visit(crypto.randomUUID())
  const write = vi.spyOn(StoredArchive.prototype, 'write')
  onTestFinished(() => write.mockRestore())
  await openFiles(editor, filesOf({ 'plates.obj': OBJ }))
  expect(write).toHaveBeenCalledTimes(1)

  const writesWhenStored = []
  editor.store.subscribe(({ storage }) => storage === 'stored' && writesWhenStored.push(write.mock.calls.length))
  setHidden(editor, ['plates'], true)
  document.dispatchEvent(new Event('visibilitychange'))
  await settled(editor)
  expect(writesWhenStored[0]).toBe(2)
})

test('full storage is named, and leaves the open and the stored document whole', async () => {
  const database = crypto.randomUUID()
  const editor = await visit(database)
  setHidden(editor, ['arm'], true)
  await settled(editor)
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  onTestFinished(() => put.mockRestore())
  newDocument(editor)
  actionOf(editor, 'Discard').run()
  await openFiles(editor, filesOf({ 'plates.obj': OBJ }))
  await settled(editor, 'failed')
  expect(editor.state.notices[0].text).toContain('storage is full')
  expect(idsOf(editor)).toEqual(['plates'])
  expect([...(await visit(database)).doc.hidden]).toEqual(['arm'])

  put.mockRestore()
  setHidden(editor, ['plates'], true)
  await settled(editor)
  expect(editor.state.notices).toEqual([])
  expect(idsOf(await visit(database))).toEqual(['plates'])
})

test('a stored document that cannot be restored is kept until the person replaces it', async () => {
  const database = crypto.randomUUID()
  const newer = JSON.stringify({ format: 'react-three-pickable/editor', version: 5 })
  await new StoredArchive(database).write(filesOf({ 'document.json': newer }), false)
  const editor = await visit(database)
  expect(editor.state.notices[0].text).toContain('could not be restored. It has format version 5')
  newDocument(editor)
  document.dispatchEvent(new Event('visibilitychange'))
  const rescued = await downloadOf(async () => actionOf(editor, 'Download').run())
  expect(await (await unzip(rescued)).get('document.json').text()).toBe(newer)
  expect((await visit(database)).state.storage).toBe('failed')

  actionOf(editor, 'Replace').run()
  await settled(editor)
  expect(idsOf(await visit(database))).toEqual([])
})

test("one tab does not write over another's document unasked", async () => {
  const database = crypto.randomUUID()
  const [first, second] = [await visit(database), await visit(database)]
  setHidden(first, ['arm'], true)
  await settled(first)
  newDocument(second)
  await settled(second, 'failed')
  expect(second.state.notices[0].text).toContain('Another tab')
  // Closing the notice does not end saving for good: the next edit asks again.
  second.dismiss('storage')
  renameDocument(second, 'Second')
  actionOf(second, 'Replace').run()
  await settled(second)

  setHidden(first, ['pump'], true)
  await settled(first, 'failed')
  actionOf(first, 'Replace').run()
  await settled(first)
  expect(idsOf(await visit(database))).toEqual(idsOf(first))
})

test('New asks about changes that are in no file, also after a reload, and a saved file has the name of its document', async () => {
  const database = crypto.randomUUID()
  const first = await visit(database)
  setHidden(first, ['arm'], true)
  renameDocument(first, 'Bench 1.5')
  await settled(first)

  const second = await visit(database)
  newDocument(second)
  expect(second.state.notices[0].text).toContain('Bench 1.5 has changes that are in no file')
  expect([...second.doc.hidden]).toEqual(['arm'])
  const file = await downloadOf(() => saveDocument(second))
  expect(file.name).toBe('Bench 1.5.pickable')
  await settled(second)
  expect(second.state.notices).toEqual([])

  const third = await visit(database)
  newDocument(third)
  expect([third.state.notices, idsOf(third)]).toEqual([[], []])
  await openFiles(third, filesOf({ 'plates.obj': OBJ }))
  await openFiles(third, filesOf({ 'Copy.pickable': file }))
  expect(idsOf(third)).toEqual(['plates'])
  expect((await downloadOf(async () => actionOf(third, 'Save it first').run())).name).toBe('plates.pickable')
  await eventually(() => third.doc.name).toBe('Copy')

  // Voxels and poses change in place, with no new document.
  for (const edit of [
    () => third.doc.things[0].grid.set(0, 40, 0, 1),
    () => third.doc.picking.getState().setPose({ 'arm/elbow': 0.2 }),
  ]) {
    await downloadOf(() => saveDocument(third))
    edit()
    newDocument(third)
    expect(third.doc.name).toBe('Copy')
  }
})

test('what the first release kept in the browser is restored, and counts as unsaved', async () => {
  const database = crypto.randomUUID()
  await new StoredArchive(database).write(await unzip(await (await fetch(fixtureUrl)).blob()), false)
  const editor = await visit(database)
  expect([editor.state.notices, editor.viewpoint.view.position]).toEqual([[], [3, 4, 9]])
  newDocument(editor)
  expect(idsOf(editor)).toEqual(['frame', 'plates', 'crane', 'voxels'])
})

test('the camera is kept, and moving it is no conflict for another tab', async () => {
  const database = crypto.randomUUID()
  const [first, second] = [await visit(database), await visit(database)]
  const view = { position: [7, 8, 9], target: [1, 2, 3] }
  second.viewpoint.view = view
  document.dispatchEvent(new Event('visibilitychange'))
  expect((await visit(database)).viewpoint.view).toEqual(view)
  setHidden(first, ['arm'], true)
  await settled(first)
  expect((await visit(database)).viewpoint.view).toEqual(first.viewpoint.view)
})
