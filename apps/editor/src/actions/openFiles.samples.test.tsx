import { expect, onTestFinished, test, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { readDocument } from '../document/readDocument.ts'
import { writeDocument } from '../document/writeDocument.ts'
import { unzip, zip } from '../document/zip.ts'
import { Editor } from '../state/Editor.ts'
import { openFiles } from './openFiles.ts'

const summaryOf = ({ things }) => things.map(({ id, parts, grid }) => [id, grid?.count ?? [...parts.keys()]])

test.each(['gltf', 'vox', 'urdf/urdf_tutorial'])('everything in %s imports, saves and opens again', async (folder) => {
  const names = await commands.listSamples(folder)
  const files = await Promise.all(
    names.map(async (name) => [name, await (await fetch(`/samples/${folder}/${name}`)).blob()]),
  )
  const editor = new Editor()
  await openFiles(editor, new Map(files))
  expect(editor.state.notices).toEqual([])
  expect(editor.doc.things).toHaveLength(folder.startsWith('urdf') ? 1 : names.length)

  const { doc } = await readDocument(await unzip(await zip(writeDocument(editor.doc, editor.viewpoint.view))))
  expect(summaryOf(doc)).toEqual(summaryOf(editor.doc))
})

const sample = async (path) => new Uint8Array(await (await fetch(`/samples/${path}`)).arrayBuffer())

async function refusalOf(name, bytes) {
  const editor = new Editor()
  await openFiles(editor, new Map([[name, new Blob([bytes])]]))
  expect(editor.doc.things, name).toEqual([])
  return editor.state.notices[0].text
}

test('a GLB with its second half zeroed is refused, and so is one with a hole', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => vi.restoreAllMocks())
  const names = (await commands.listSamples('gltf')).filter((name) => name.endsWith('.glb'))
  expect(names.length).toBeGreaterThan(5)
  for (const name of names) {
    const bytes = await sample(`gltf/${name}`)
    expect(await refusalOf(name, bytes.fill(0, bytes.length >> 1))).toContain('damaged')
  }
  const spheres = await sample('gltf/MetalRoughSpheresNoTextures.glb')
  expect(await refusalOf('a.glb', spheres.fill(0, 131_072, 139_264))).toContain('zeros stand in')
})

test('a required extension that no loader knows is named', async () => {
  const bytes = await sample('awkward/unknownext.gltf')
  const [name] = JSON.parse(new TextDecoder().decode(bytes)).extensionsRequired
  expect(await refusalOf('unknownext.gltf', bytes)).toContain(`It requires ${name}`)
})
