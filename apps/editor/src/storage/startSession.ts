import { DOCUMENT_EXTENSION } from '../actions/documents.ts'
import { download } from '../actions/download.ts'
import { readDocument, type OpenedDocument } from '../document/readDocument.ts'
import { markSaved } from '../document/unsaved.ts'
import { zip } from '../document/zip.ts'
import { causeOf } from '../messages.ts'
import { starterDocument } from '../starter/starterDocument.ts'
import type { Editor } from '../state/Editor.ts'
import type { Files } from '../things/Thing.ts'
import { Autosave } from './Autosave.ts'
import { applySessionRecord } from './sessionRecord.ts'
import { StoredArchive } from './StoredArchive.ts'
import { StoredView } from './StoredView.ts'

async function starter(): Promise<OpenedDocument> {
  const { doc, view } = await starterDocument()
  // Nothing of the person's is in it yet.
  markSaved(doc)
  return { doc: { ...doc, name: 'Workshop' }, view }
}

/** Opens the stored document, or else the starter scene, and stores each change from then on. Returns what stops it. */
export function startSession(editor: Editor, databaseName: string): () => void {
  const stored = new StoredArchive(databaseName)
  const storedView = new StoredView(stored)
  const autosave = new Autosave(editor, stored, storedView)
  const session = new AbortController()

  const restore = async (onProgress: (share: number) => void): Promise<OpenedDocument | null> => {
    let archive: Files = new Map()
    try {
      archive = await stored.read()
      if (archive.size === 0) return null
      const { doc, view } = await readDocument(archive, onProgress)
      return { doc: await applySessionRecord(archive, editor, doc), view }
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
      const { doc, view } = (await restore(onProgress)) ?? (await starter())
      editor.viewpoint.view = storedView.read() ?? view
      editor.show(doc)
      editor.set({ done: [], undone: [] })
    } finally {
      autosave.watch(session.signal)
    }
  })
  return () => session.abort()
}
