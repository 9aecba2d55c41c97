import { Matrix4, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { openFiles } from '../actions/openFiles.ts'
import { toggleSection } from '../actions/section.ts'
import { Editor } from '../state/Editor.ts'
import fixtureUrl from '../testing/version-1.pickable?url'
import secondFixtureUrl from '../testing/version-2.pickable?url'
import thirdFixtureUrl from '../testing/version-3.pickable?url'
import fourthFixtureUrl from '../testing/version-4.pickable?url'
import { writeDocument } from './writeDocument.ts'
import { unzip, zip } from './zip.ts'

// Saved by the first release. Never write it again: it stands for the documents that people have.
const fixture = await (await fetch(fixtureUrl)).blob()
// The same for version 2: a triangle, turned inside one that is three times as wide as it is high.
const secondFixture = await (await fetch(secondFixtureUrl)).blob()
// And for version 3: an emptied voxel patch.
const thirdFixture = await (await fetch(thirdFixtureUrl)).blob()
// And for version 4: rulers on two morphed triangles.
const fourthFixture = await (await fetch(fourthFixtureUrl)).blob()
const open = (editor, file) => openFiles(editor, new Map([['a.pickable', file]]))

test('a version 1 document opens whole', async () => {
  const editor = new Editor()
  await open(editor, fixture)
  expect(editor.state.notices).toEqual([])
  const { things, placements, hidden, isolated, measurements, picking } = editor.doc
  const [frame, plates, crane, voxels] = things
  expect(things.map(({ kind, id }) => `${kind} ${id}`)).toEqual([
    'model frame',
    'model plates',
    'robot crane',
    'voxels voxels',
  ])
  expect([frame.parts.get('1').label, frame.missing, plates.missing]).toEqual(['Flap', [], []])
  expect(plates.parts.get('Plate#2').object.material.map.image.width).toBe(2)
  expect(await crane.resolve('package://crane/meshes/boom.stl').text()).toContain('solid boom')
  expect([voxels.grid.count, voxels.palette[voxels.grid.get(-3, 1, 2)]]).toEqual([257, '#e5533d'])
  expect(placements.size).toBe(5)
  expect(placements.get('frame/1')).toEqual({ position: [1.5, 0.25, 0], quaternion: [0, 1, 0, 0], scale: [1, 1, 1] })
  expect([[...hidden], isolated]).toEqual([['plates/Plate#2'], ['frame', 'plates', 'crane/luff']])
  expect(measurements).toEqual([
    { from: { id: 'frame/0', point: [0, 1, 0] }, to: { id: 'crane/luff', point: [0, 0, 1] } },
  ])
  expect(picking.getState().pose).toEqual({ 'crane/luff': 0.5 })
  expect(editor.viewpoint.view).toEqual({ position: [3, 4, 9], target: [1, 0.5, 0] })
})

test('a version 2 document keeps the shape of a turned part', async () => {
  const editor = new Editor()
  await open(editor, secondFixture)
  const world = new Matrix4()
    .makeScale(3, 1, 1)
    .multiply(new Matrix4().fromArray(editor.doc.placements.get('frame/1').matrix))
  const [x, y] = [0, 1].map((axis) => new Vector3().setFromMatrixColumn(world, axis))
  expect([x.length(), y.length(), x.dot(y)]).toEqual([3, 1, 0].map((value) => expect.closeTo(value, 6)))
})

test.for([1, 2, 3, 4])('what is opened from version %i is saved without loss', async (version) => {
  const editor = new Editor()
  const file = [fixture, secondFixture, thirdFixture, fourthFixture][version - 1]
  await open(editor, file)
  const contentsOf = (archive) => Promise.all([...archive].map(async ([name, blob]) => [name, await blob.text()]))
  expect(await contentsOf(writeDocument(editor.doc, editor.viewpoint.view))).toEqual(
    await contentsOf(await unzip(file)),
  )
})

test('opening is one undo step, which brings back the document and its view', async () => {
  const editor = new Editor()
  const [{ doc }, { view }] = [editor, editor.viewpoint]
  await open(editor, fixture)
  editor.undo()
  expect(editor.doc).toBe(doc)
  expect(editor.viewpoint.view).toEqual(view)
})

const edited = (edit) => async () => {
  const archive = await unzip(fixture)
  const manifest = JSON.parse(await archive.get('document.json').text())
  archive.delete('document.json')
  edit(manifest, archive)
  return zip(new Map([['document.json', new Blob([JSON.stringify(manifest)])], ...archive]))
}

test("a robot's options make a document version 2, and are read again", async () => {
  const editor = new Editor()
  const options = { meshUpAxis: 'file', shapes: 'both' }
  await open(editor, await edited((json) => Object.assign(json.things[2], options))())
  expect(editor.doc.things[2]).toMatchObject(options)
  const saved = JSON.parse(await writeDocument(editor.doc, editor.viewpoint.view).get('document.json').text())
  expect([saved.version, saved.things[2]]).toMatchObject([2, options])
})

test.each([
  { mesh: 7, vertices: [0, 1, 2] },
  { mesh: 0, vertices: [0, 1, 3] },
  { mesh: 0.5, vertices: [0, -1, 2] },
])('a face that names no triangle leaves its ruler on its point', async (face) => {
  const editor = new Editor()
  await open(editor, await edited((json) => (json.measurements[0].from.face = { ...face, weights: [1, 0, 0] }))())
  expect(editor.doc.measurements[0].from).toEqual({ id: 'frame/0', point: [0, 1, 0] })
})

test('a section and x-ray end with their document', async () => {
  const editor = new Editor()
  editor.set({ isXRay: true })
  toggleSection(editor)
  editor.commit('rename', { ...editor.doc, name: 'Cut' })
  expect(editor.state).toMatchObject({ isXRay: true, section: { isFilled: true } })
  await open(editor, fixture)
  expect(editor.state).toMatchObject({ isXRay: false, section: null })
})

const patched = (patch) => async () => {
  const bytes = new Uint8Array(await fixture.arrayBuffer())
  const view = new DataView(bytes.buffer)
  // The first record of the central directory, which the end record points to.
  patch(view, view.getUint32(bytes.length - 6, true))
  return new Blob([bytes])
}

test.each([
  [
    'format version 5, and this editor reads up to version 4',
    edited((json) => Object.assign(json, { version: 5, things: 7 })),
  ],
  ['its "format" is not', edited((json) => delete json.format)],
  ['damaged at placements.0.position.1', edited((json) => (json.placements[0].position[1] = null))],
  ['must have 16 numbers', edited((json) => (json.placements[0].matrix = [1, 0, 0]))],
  ['must have an object', edited((json) => (json.measurements[0].to.vertices = [0, 1, 2]))],
  ['damaged at measurements.0.to.object', edited((json) => (json.measurements[0].to.object = -1))],
  ['length 1', edited((json) => (json.placements[0].quaternion = [0, 0, 0, 0]))],
  ['damaged at things.0.kind', edited((json) => (json.things[0].kind = 'lamp'))],
  ['damaged at things.0.name', edited((json) => (json.things[0].name = ''))],
  ['damaged at things.3.plate.0', edited((json) => (json.things[3].plate = [0.5, 0, 0]))],
  ['damaged at pose', edited((json) => (json.pose = 'bent'))],
  ['the id "frame" twice', edited((json) => (json.things[1].id = 'frame'))],
  ['voxels.json" twice', edited((json) => json.things.push({ ...json.things[3], id: 'copy' }))],
  ['the part "frame/9"', edited((json) => json.hidden.push('frame/9'))],
  ['the part "crane/slew"', edited((json) => (json.pose['crane/slew'] = 1))],
  ['palette has no colour', edited((json) => json.things[3].palette.pop())],
  ['crane: It lacks things/crane', edited((json, archive) => archive.delete(json.things[2].files[1].stored))],
  ['It lacks document.json', () => zip(new Map([['photo.jpg', new Blob(['x'])]]))],
  ['not valid JSON', () => zip(new Map([['document.json', new Blob(['{'])]]))],
  ['cut short', () => fixture.slice(0, fixture.size / 2)],
  ['document.json is damaged', patched((view, record) => view.setUint32(record + 16, 1, true))],
  ['document.json is damaged', patched((view, record) => view.setUint32(record + 24, 10, true))],
  [
    'document.json has 3000 MB, and the limit is 500 MB',
    patched((view, record) => view.setUint32(record + 24, 3e9, true)),
  ],
  ['It has 5000 MB, and the limit is 2000 MB', () => ({ size: 5e9 })],
])('a bad document says "%s" and leaves the open one untouched', async (message, make) => {
  const editor = new Editor()
  const { doc } = editor
  await open(editor, await make())
  expect(editor.state.notices).toMatchObject([{ tone: 'error', text: expect.stringContaining(message) }])
  expect(editor.doc).toBe(doc)
  expect(editor.state.done).toEqual([])
})
