import { emptyDoc, type Doc, type View } from '../document/Doc.ts'
import { readDocument } from '../document/readDocument.ts'
import { contentsOf, hasUnsavedChanges, markSaved } from '../document/unsaved.ts'
import { writeDocument } from '../document/writeDocument.ts'
import { unzip, zip } from '../document/zip.ts'
import type { Editor } from '../state/Editor.ts'
import { HOME_VIEW } from '../state/Viewpoint.ts'
import { download } from './download.ts'
import { finishTyping } from './finishTyping.ts'

export const DOCUMENT_EXTENSION = 'pickable'

/** Until it is named, a document goes by its first import. */
export function nameOf({ name, things }: Doc): string {
  return name || (things[0]?.name ?? 'Untitled')
}

export function renameDocument(editor: Editor, name: string): void {
  if (name !== editor.doc.name) editor.commit('rename', { ...editor.doc, name })
}

/** An import is put in its place once it has loaded, and would be saved sunk in the ground before that. */
async function importsLoaded(editor: Editor): Promise<void> {
  while (editor.doc.things.some((thing) => editor.state.progress.has(thing))) {
    await new Promise<void>((resolve) => {
      const stop = editor.store.subscribe(() => {
        stop()
        resolve()
      })
    })
  }
}

export function saveDocument(editor: Editor): Promise<void> {
  finishTyping()
  return editor.run('Saving', async (onProgress) => {
    await importsLoaded(editor)
    const { doc } = editor
    const contents = contentsOf(doc)
    download(await zip(writeDocument(doc, editor.viewpoint.view), onProgress), `${nameOf(doc)}.${DOCUMENT_EXTENSION}`)
    doc.saved.contents = contents
    editor.dismiss('unsaved')
    // So that the browser's copy learns of it too.
    editor.show({ ...editor.doc })
  })
}

/** Undo brings a closed document back, but a reload ends that, so changes that are in no file are asked about. */
function replaceDocument(editor: Editor, label: string, doc: Doc, view: View): void {
  finishTyping()
  const replace = (): void => editor.replace(label, doc, view)
  if (!hasUnsavedChanges(editor.doc)) return replace()
  const saveFirst = async (): Promise<void> => {
    await saveDocument(editor)
    if (!hasUnsavedChanges(editor.doc)) replace()
  }
  const next = doc.name ? `opening ${doc.name}` : 'starting a new document'
  editor.notify({
    topic: 'unsaved',
    tone: 'error',
    text: `${nameOf(editor.doc)} has changes that are in no file. Save them before ${next}?`,
    actions: [
      { label: 'Save it first', run: () => void saveFirst() },
      { label: 'Discard the changes', run: replace },
    ],
  })
}

export function newDocument(editor: Editor): void {
  replaceDocument(editor, 'new document', emptyDoc(), HOME_VIEW)
}

export async function openDocument(
  editor: Editor,
  file: Blob,
  onProgress: (share: number) => void,
  name: string = '',
): Promise<void> {
  const { doc, view } = await readDocument(await unzip(file), onProgress)
  markSaved(doc)
  replaceDocument(editor, 'open', { ...doc, name }, view)
}
