import { saveDocument } from '../actions/documents.ts'
import { writeDocument } from '../document/writeDocument.ts'
import { causeOf } from '../messages.ts'
import type { Editor } from '../state/Editor.ts'
import type { Notice } from '../state/EditorState.ts'
import { StorageConflict, type StoredArchive } from './StoredArchive.ts'

const DELAY_MS = 300

/** Keeps the open document in the browser's storage, and says so when it cannot. */
export class Autosave {
  private readonly editor: Editor
  private readonly stored: StoredArchive
  private timer: ReturnType<typeof setTimeout> | undefined
  private writing: Promise<void> = Promise.resolve()
  private isHeld = false

  constructor(editor: Editor, stored: StoredArchive) {
    this.editor = editor
    this.stored = stored
  }

  /** Every edit, undo and redo changes the history; only an import's placing changes just the document. */
  watch(signal: AbortSignal): void {
    if (signal.aborted) return
    const stop = this.editor.store.subscribe((now, before) => {
      if (now.doc !== before.doc || now.done !== before.done) this.schedule()
    })
    signal.addEventListener('abort', () => {
      stop()
      clearTimeout(this.timer)
    })
    document.addEventListener('visibilitychange', () => this.timer !== undefined && this.flush(false), { signal })
    const warnOfLoss = (event: Event): void => {
      const { storage, done } = this.editor.state
      if (storage !== 'stored' && done.length > 0) event.preventDefault()
    }
    window.addEventListener('beforeunload', warnOfLoss, { signal })
  }

  /** Leaves what is stored alone until the person chooses to replace it. */
  hold(cause: string, actions: Notice['actions'] = []): void {
    this.isHeld = true
    const replace = (): void => {
      this.isHeld = false
      this.flush(true)
    }
    this.fail(`${cause} It is kept as it is, and your changes here are not being stored.`, [
      ...actions,
      { label: 'Replace it with this one', run: replace },
    ])
  }

  private schedule(): void {
    if (this.isHeld) return
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.flush(false), DELAY_MS)
    if (this.editor.state.storage === 'stored') this.editor.set({ storage: 'pending' })
  }

  private flush(force: boolean): void {
    clearTimeout(this.timer)
    this.timer = undefined
    this.writing = this.writing.then(() => this.write(force))
  }

  private async write(force: boolean): Promise<void> {
    const { editor } = this
    try {
      await this.stored.write(writeDocument(editor.doc, editor.viewpoint.view), force)
      editor.dismiss('storage')
      editor.set({ storage: this.timer === undefined ? 'stored' : 'pending' })
    } catch (error) {
      if (error instanceof StorageConflict) return this.hold('Another tab has stored its own document.')
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError'
      const cause = isFull
        ? "The browser's storage is full."
        : `The browser cannot store this document: ${causeOf(error)}`
      this.fail(`${cause} Your latest changes will not survive a reload.`, [
        { label: 'Save to a file', run: () => void saveDocument(editor) },
      ])
    }
  }

  private fail(text: string, actions: Notice['actions']): void {
    this.editor.set({ storage: 'failed' })
    this.editor.notify({ topic: 'storage', tone: 'error', text, actions })
  }
}
