import { DOCUMENT_EXTENSION } from '../actions/documents.ts'
import { download } from '../actions/download.ts'
import { readDocument, type OpenedDocument } from '../document/readDocument.ts'
import { zip } from '../document/zip.ts'
import { causeOf } from '../messages.ts'
import { starterDocument } from '../starter/starterDocument.ts'
import type { Editor } from '../state/Editor.ts'
import type { Files } from '../things/Thing.ts'
import { Autosave } from './Autosave.ts'
import { StoredArchive } from './StoredArchive.ts'

/** Opens the stored document, or else the starter scene, and stores each change from then on. Returns what stops it. */
export function startSession(editor: Editor, databaseName: string): () => void {
  const stored = new StoredArchive(databaseName)
  const autosave = new Autosave(editor, stored)
  const session = new AbortController()

  const restore = async (onProgress: (share: number) => void): Promise<OpenedDocument | null> => {
    let archive: Files = new Map()
    try {
      archive = await stored.read()
      return archive.size > 0 ? await readDocument(archive, onProgress) : null
    } catch (error) {
      const rescue = (): void =>
        void editor.run('Saving', async () => download(await zip(archive), `stored.${DOCUMENT_EXTENSION}`))
      const actions = archive.size > 0 ? [{ label: 'Download it', run: rescue }] : []
      autosave.hold(`The stored document could not be restored. ${causeOf(error)}`, actions)
      return null
    }
  }

  void editor.run('Loading', async (onProgress) => {
    try {
      const { doc, view } = (await restore(onProgress)) ?? (await starterDocument())
      editor.viewpoint.view = view
      editor.show(doc)
      editor.set({ done: [], undone: [] })
    } finally {
      autosave.watch(session.signal)
    }
  })
  return () => session.abort()
}
