import { expect, test } from 'vitest'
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
