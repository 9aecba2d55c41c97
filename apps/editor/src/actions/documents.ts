import { emptyDoc } from '../document/Doc.ts'
import { readDocument } from '../document/readDocument.ts'
import { writeDocument } from '../document/writeDocument.ts'
import { unzip, zip } from '../document/zip.ts'
import type { Editor } from '../state/Editor.ts'
import { HOME_VIEW } from '../state/Viewpoint.ts'
import { download } from './download.ts'

export const DOCUMENT_EXTENSION = 'pickable'

export function newDocument(editor: Editor): void {
  editor.replace('new document', emptyDoc(), HOME_VIEW)
}

export function saveDocument(editor: Editor): Promise<void> {
  return editor.run('Saving', async (onProgress) => {
    const archive = writeDocument(editor.doc, editor.viewpoint.view)
    download(await zip(archive, onProgress), `scene.${DOCUMENT_EXTENSION}`)
  })
}

export async function openDocument(editor: Editor, file: Blob, onProgress: (share: number) => void): Promise<void> {
  const { doc, view } = await readDocument(await unzip(file), onProgress)
  editor.replace('open', doc, view)
}
