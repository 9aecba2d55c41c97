import bunny from '@pmndrs/assets/models/bunny.glb.js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readDocument } from '../document/readDocument.ts'
import { writeDocument } from '../document/writeDocument.ts'
import { zip } from '../document/zip.ts'
import { Editor } from '../state/Editor.ts'
import { filesOf, gltf, ktx2, meshoptFiles, OBJ, png, STL, textured, TRIANGLE, urdf, vox } from '../testing/files.ts'
import { openFiles } from './openFiles.ts'

async function opened(contents, editor = new Editor()) {
  await openFiles(editor, filesOf(contents))
  return { editor, thing: editor.doc.things.at(-1), notices: editor.state.notices }
}
const labelsOf = ({ parts }) => Object.fromEntries([...parts].map(([key, { label }]) => [key, label]))

test('a glTF finds its buffer, keeps only what it uses, and keys parts by node', async () => {
  const scenes = [{ nodes: [0] }, { nodes: [] }]
  const { thing } = await opened({
    'a/frame.gltf': gltf({ scenes }),
    'a/frame.bin': TRIANGLE,
    'a/notes.txt': '',
    'a/._frame.gltf': '',
  })
  expect([...thing.files.keys()]).toEqual(['a/frame.gltf', 'a/frame.bin'])
  expect(labelsOf(thing)).toEqual({ 0: 'Frame', 1: 'Flap' })
})

test('an OBJ finds its materials and their textures, and tells equal names apart', async () => {
  const library = 'newmtl red\nKd 1 0 0\nmap_Kd maps\\Paint.PNG\nmap_bump gone.png'
  const { thing } = await opened({ 'plates.obj': OBJ, 'plates.mtl': library, 'maps/paint.png': await png() })
  expect(labelsOf(thing)).toEqual({ 'Plate#1': 'Plate', 'Plate#2': 'Plate', 'Lid#1': 'Lid' })
  const { material } = thing.parts.get('Lid#1').object
  expect([material.color.getHexString(), material.map.image.width, material.bumpMap]).toEqual(['ff0000', 2, null])
  expect(thing.missing).toEqual(['gone.png'])
})

test('an OBJ part with a loose edge keeps its faces and its key', async () => {
  const text = `${OBJ.replace('o Lid', 'l 1 2\np 4\no Empty\no Plate\nl 1 4\no Lid')}p 1`
  const { thing } = await opened({ 'plates.obj': text })
  const kinds = [...thing.parts].map(([key, { object }]) => [
    key,
    object.type,
    ...object.children.map(({ type }) => type),
  ])
  expect(kinds).toEqual([
    ['Plate#1', 'Mesh'],
    ['Plate#2', 'Mesh', 'LineSegments', 'Points'],
    ['Plate#3', 'LineSegments'],
    ['Lid#1', 'Mesh', 'Points'],
  ])
})

test('a glTF that requires KHR_node_visibility opens, and its hidden nodes keep their keys', async () => {
  const extensions = { KHR_node_visibility: { visible: false } }
  const nodes = [{ mesh: 0, children: [1] }, { extensions, children: [2] }, { mesh: 0 }]
  const text = gltf({ nodes, extensionsRequired: Object.keys(extensions) })
  const { thing, notices } = await opened({ 'a.gltf': text, 'frame.bin': TRIANGLE })
  const hidden = Object.fromEntries([...thing.parts].map(([key, part]) => [key, part.isHiddenInFile]))
  expect([notices, hidden]).toEqual([[], { 0: false, 1: true, 2: true }])
})

test('only a mesh with no material is given a colour', async () => {
  const primitives = [0, undefined].map((material) => ({ attributes: { POSITION: 0 }, material }))
  const text = gltf({ nodes: [{ mesh: 0 }], meshes: [{ primitives }], materials: [{}] })
  const { thing } = await opened({ 'a.gltf': text, 'frame.bin': TRIANGLE })
  const colors = thing.parts.get('0').object.children.map(({ material }) => material.color.getHexString())
  expect(colors).toEqual(['ffffff', 'b4b9c2'])
})

test('Draco and meshopt are decoded', async () => {
  const file = await (await fetch(bunny)).blob()
  expect(await file.text()).toContain('KHR_draco_mesh_compression')
  const positionsOf = ({ thing }) => thing.root.getObjectByProperty('isMesh', true).geometry.attributes.position
  expect(positionsOf(await opened({ 'bunny.glb': file })).count).toBeGreaterThan(1000)
  expect([...positionsOf(await opened(await meshoptFiles())).array]).toEqual([...TRIANGLE])
})

test('a URL in a model is never requested', async () => {
  const url = `${location.origin}/never-requested`
  const spies = [vi.spyOn(window, 'fetch'), vi.spyOn(HTMLImageElement.prototype, 'src', 'set')]
  onTestFinished(() => vi.restoreAllMocks())
  const remote = gltf({
    images: [{ uri: `${url}.png` }],
    textures: [{ source: 0 }],
    materials: [{ emissiveTexture: { index: 0 } }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
  })
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect((await opened({ 'a.gltf': remote, 'frame.bin': TRIANGLE })).thing.missing).toEqual([`${url}.png`])
  expect((await opened({ 'a.obj': OBJ, 'plates.mtl': `newmtl red\nmap_Kd ${url}.png` })).thing.missing).toEqual([
    `${url}.png`,
  ])
  expect((await opened({ 'a.obj': OBJ.replace('plates', url) })).thing.missing).toEqual([`${url}.mtl`])
  expect((await opened({ 'a.gltf': gltf({ buffers: [{ uri: `${url}.bin` }] }) })).notices[0].text).toContain(
    `needs ${url}.bin`,
  )
  expect((await opened({ 'a.urdf': urdf(`${url}.stl`) })).thing.resolve(`${url}.stl`)).toBeNull()
  const requested = spies.flatMap(({ mock }) => mock.calls.map(([target]) => target.url ?? target))
  expect(requested.length).toBeGreaterThan(0)
  expect(requested.filter((target) => !/^(data|blob):/.test(target))).toEqual([])
})

test('a folder with several robots asks which', async () => {
  const { editor, notices } = await opened({
    'a.urdf': urdf(),
    'b.urdf': urdf(),
    'meshes/boom.stl': STL,
    'meshes/spare.stl': STL,
  })
  expect(notices[0].actions.map(({ label }) => label)).toEqual(['a.urdf', 'b.urdf'])
  notices[0].actions[1].run()
  await expect
    .poll(() => editor.doc.things.map(({ files }) => [...files.keys()]))
    .toEqual([['b.urdf', 'meshes/boom.stl']])
})

test('the chooser tells namesakes apart, and outlasts a file that fails', async () => {
  const { editor, notices } = await opened({
    'r/old/urdf/a.urdf': '<robot',
    'r/new/urdf/a.urdf': urdf(),
    'r/b.urdf': '',
  })
  const [{ actions }] = notices
  expect(actions.map(({ label }) => label)).toEqual(['b.urdf', 'new/urdf/a.urdf', 'old/urdf/a.urdf'])
  actions[2].run()
  await expect
    .poll(() => editor.state.notices)
    .toMatchObject([{ actions }, { text: expect.stringMatching(/^old.urdf.a.urdf: /) }])
  actions[1].run()
  await expect.poll(() => editor.state.notices).toEqual([])
  await opened({ 'x/a.obj': OBJ, 'y/a.obj': OBJ }, editor)
  expect(editor.doc.things.map(({ name }) => name)).toEqual(['a', 'a (2)', 'a (3)'])
})

test('a damaged model opens on request, and from a stored document', async () => {
  const text = gltf({ extensionsRequired: ['X_odd'], textures: null, images: null, skins: null })
  const { editor, notices } = await opened({ 'a.gltf': text, 'frame.bin': TRIANGLE.with(4, NaN) })
  expect(notices[0].actions.map(({ label }) => label)).toEqual(['Open anyway'])
  notices[0].actions[0].run()
  await expect.poll(() => editor.doc.things.length).toBe(1)
  const { doc } = await readDocument(writeDocument(editor.doc, editor.viewpoint.view))
  expect(doc.things[0].faults).toEqual([expect.stringContaining('X_odd'), expect.stringContaining('not a number')])
})

test('an image that cannot be decoded is named, and a KTX2 texture may fall back on a plain one', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => vi.restoreAllMocks())
  const load = async (images, options?) =>
    (
      await opened({
        'a.gltf': textured(images, options),
        'bad.png': 'text',
        'bad.ktx2': ktx2.slice(0, 200),
        'good.png': await png(),
      })
    ).thing
  expect(await load([{ name: 'Paint', uri: 'data:image/png;base64,AAAA' }])).toMatchObject({
    missing: [],
    unreadable: ['its embedded image "Paint"'],
  })
  expect(await load([{ uri: 'bad.png' }])).toMatchObject({ missing: [], unreadable: ['bad.png'] })
  expect(await load([{ uri: 'bad.ktx2' }], { ktx2: 0 })).toMatchObject({ missing: [], unreadable: ['bad.ktx2'] })
  expect(await load([{ uri: 'gone.ktx2' }], { ktx2: 0 })).toMatchObject({ missing: ['gone.ktx2'], unreadable: [] })
  const both = await load([{ uri: 'good.png' }, { uri: 'gone.ktx2' }], { ktx2: 1 })
  expect([both.missing, both.parts.get('0').object.material.map.image.width]).toEqual([[], 2])
})

test('each file that comes along is used or named', async () => {
  const outcome = async (contents) => {
    const { editor, notices } = await opened(contents)
    return [editor.doc.things.map(({ name }) => name), notices.map(({ text }) => text)]
  }
  const model = { 'a.gltf': gltf(), 'frame.bin': TRIANGLE }
  expect(await outcome({ ...model, 'b.fbx': '', 'c.json': '{}' })).toEqual([['a'], ['Not used: c.json, b.fbx.']])
  const robot = { 'crane.urdf': urdf('boom.obj'), 'boom.obj': OBJ, 'plates.mtl': '' }
  expect(await outcome({ ...robot, ...model, 'b.stl': STL })).toEqual([['crane', 'a'], ['Not used: b.stl.']])
  const folder = { 'p/crane.urdf': urdf(), 'p/boom.stl': STL, 'p/package.xml': '', 'p/cell.obj': OBJ }
  expect(await outcome(folder)).toEqual([['crane'], ['Not used: cell.obj.']])
  const { editor } = await opened({ 'plates.obj': OBJ })
  const file = await zip(writeDocument(editor.doc, editor.viewpoint.view))
  expect(await outcome({ 'd.pickable': file, ...model, 'e.txt': '' })).toEqual([['plates', 'a'], ['Not used: e.txt.']])
  // This one has unsaved changes, so the document waits.
  const { notices } = await opened({ 'd.pickable': file, 'b.obj': OBJ }, editor)
  expect([editor.doc.things.length, notices.at(-1).text]).toEqual([1, 'Not used: b.obj.'])
})

test('a .vox says what it is shown without', async () => {
  const { thing, notices } = await opened({ 'a.vox': vox() })
  expect(thing.grid.count).toBe(1)
  expect(notices[0].text).toBe(
    'a is shown without 1 object that is hidden in MagicaVoxel. a has 2 frames, and the first is shown.',
  )
})

test('an id is not used again after an undo', async () => {
  const { editor } = await opened({ 'Crane 1.urdf': urdf() })
  editor.undo()
  expect((await opened({ 'Crane 1.urdf': urdf() }, editor)).thing.id).toBe('crane-1-2')
})

const cycle = [{ children: [1] }, { children: [0] }]
const shortGlb = new Blob(['glTF', new Uint32Array([2, 5000, 0, 0])])

test.each([
  ['a.fbx: The editor opens glTF', { 'a.fbx': '' }],
  ['a.glb: It is not a glTF file', { 'a.glb': '<!doctype html>' }],
  ['a.glb: It is not a glTF file', { 'a.glb': '' }],
  ['a.glb: It is cut short: it has 20 of its 5000 bytes', { 'a.glb': shortGlb }],
  ['a.gltf: It needs frame.bin', { 'a.gltf': gltf() }],
  ['a.gltf: It is damaged', { 'a.gltf': gltf(), 'frame.bin': 'short' }],
  ['a.gltf: Its nodes form a cycle', { 'a.gltf': gltf({ nodes: cycle }) }],
  ['a.gltf: It requires X_odd', { 'a.gltf': gltf({ extensionsRequired: ['X_odd'] }), 'frame.bin': TRIANGLE }],
  ['a.gltf: It has a vertex that is not a number', { 'a.gltf': gltf(), 'frame.bin': TRIANGLE.with(4, NaN) }],
  [
    'a.gltf: It is damaged: zeros stand in for some of its vertices',
    { 'a.gltf': gltf(), 'frame.bin': new Float32Array(9) },
  ],
  ['a.obj: It is damaged: zeros', { 'a.obj': OBJ + '\0'.repeat(100) }],
  ['package.json: It is not a pose', { 'package.json': '{ "name": "crane", "private": true }' }],
  ['a.json: It is not a pose', { 'a.json': '[1, 2]' }],
  ['a.json: It is a glTF file', { 'a.json': gltf() }],
  ['a.obj: It holds no geometry', { 'a.obj': '# nothing' }],
  ['a.obj: It has a vertex that is not a number', { 'a.obj': 'v 0 0 0\nf 1 2 3' }],
  ['b.vox: This is not a MagicaVoxel', { 'a.obj': OBJ, 'b.vox': 'text' }],
  ['unknown link "jib"', { 'a.urdf': urdf().replace('child link="boom"', 'child link="jib"') }],
  ['a.json: This is not a pose', { 'a.json': '{' }],
  ['a.json: There is no robot to pose', { 'a.json': '{ "luff": 1 }' }],
  ['a.pickable: It is not an editor document', { 'a.pickable': 'text' }],
])('"%s" leaves the document untouched', async (message, contents) => {
  const { editor } = await opened({ 'plates.obj': OBJ })
  const { doc, done } = editor.state
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {})
  const { notices } = await opened(contents, editor)
  quiet.mockRestore()
  expect(notices).toMatchObject([{ tone: 'error', text: expect.stringContaining(message) }])
  expect(editor.doc).toBe(doc)
  expect(editor.state.done).toBe(done)
})

test('an oversized file is refused before it is read', async () => {
  const editor = new Editor()
  await openFiles(editor, new Map([['a.glb', { size: 600e6 }]]))
  expect(editor.state.notices[0].text).toBe('a.glb: It has 600 MB, and the limit is 500 MB.')
})
