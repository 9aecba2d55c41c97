import { saveDocument } from '../actions/documents.ts'
import { hasUnsavedChanges } from '../document/unsaved.ts'
import { writeDocument } from '../document/writeDocument.ts'
import { causeOf } from '../messages.ts'
import type { Editor } from '../state/Editor.ts'
import type { Notice } from '../state/EditorState.ts'
import { lastEditOf } from '../state/history.ts'
import { withSessionRecord } from './sessionRecord.ts'
import { StorageConflict, type StoredArchive } from './StoredArchive.ts'
import type { StoredView } from './StoredView.ts'

const DELAY_MS = 300

/** Keeps the open document in the browser's storage, and says so when it cannot. */
export class Autosave {
  private readonly editor: Editor
  private readonly stored: StoredArchive
  private readonly storedView: StoredView
  private viewTimer: ReturnType<typeof setTimeout> | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  private writing: Promise<void> = Promise.resolve()
  /** How many writes wait behind the one that is under way. */
  private waiting = 0
  /** Tells the person why nothing is being stored, while that is so. */
  private explainHold: (() => void) | null = null

  constructor(editor: Editor, stored: StoredArchive, storedView: StoredView) {
    this.editor = editor
    this.stored = stored
    this.storedView = storedView
  }

  /** Every edit, undo and redo changes the history; only an import's placing changes just the document. */
  watch(signal: AbortSignal): void {
    if (signal.aborted) return
    const stop = this.editor.store.subscribe((now, before) => {
      if (now.doc !== before.doc || lastEditOf(now) !== lastEditOf(before)) this.schedule()
      // An import is stored at once, since loading its meshes may then keep the page busy for seconds.
      if (now.doc.things !== before.doc.things && this.timer !== undefined) this.flush(false)
    })
    this.editor.viewpoint.onMove = () => {
      clearTimeout(this.viewTimer)
      this.viewTimer = setTimeout(() => this.storeView(), DELAY_MS)
    }
    signal.addEventListener('abort', () => {
      stop()
      this.editor.viewpoint.onMove = null
      clearTimeout(this.viewTimer)
      clearTimeout(this.timer)
    })
    const storeNow = (): void => {
      if (this.timer !== undefined) this.flush(false)
      else if (this.viewTimer !== undefined) this.storeView()
    }
    document.addEventListener('visibilitychange', storeNow, { signal })
    const warnOfLoss = (event: Event): void => {
      const { state } = this.editor
      if (state.storage !== 'stored' && hasUnsavedChanges(state.doc)) event.preventDefault()
    }
    window.addEventListener('beforeunload', warnOfLoss, { signal })
  }

  /** Leaves what is stored alone until the person chooses to replace it. */
  hold(cause: string, actions: Notice['actions'] = []): void {
    const replace = (): void => {
      this.explainHold = null
      this.flush(true)
    }
    this.explainHold = () =>
      this.fail(`${cause} It is kept as it is, and your changes here are not being stored.`, [
        ...actions,
        { label: 'Replace it with this one', run: replace },
      ])
    this.explainHold()
  }

  private schedule(): void {
    // The notice may have been closed, and it is the only way to store again.
    if (this.explainHold) return this.explainHold()
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.flush(false), DELAY_MS)
    if (this.editor.state.storage === 'stored') this.editor.set({ storage: 'pending' })
  }

  private storeView(): void {
    clearTimeout(this.viewTimer)
    this.viewTimer = undefined
    // Otherwise the camera may be looking at another document than the stored one.
    if (this.editor.state.storage === 'stored') this.storedView.write(this.editor.viewpoint.view)
  }

  private flush(force: boolean): void {
    clearTimeout(this.timer)
    this.timer = undefined
    this.waiting++
    this.writing = this.writing.then(() => this.write(force))
  }

  private async write(force: boolean): Promise<void> {
    const { editor } = this
    this.waiting--
    try {
      await this.stored.write(withSessionRecord(writeDocument(editor.doc, editor.viewpoint.view), editor), force)
      editor.dismiss('storage')
      editor.set({ storage: this.timer === undefined && this.waiting === 0 ? 'stored' : 'pending' })
      this.storeView()
    } catch (error) {
      const toFile = [{ label: 'Save to a file', run: () => void saveDocument(editor) }]
      if (error instanceof StorageConflict) return this.hold('Another tab has stored its own document.', toFile)
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError'
      const cause = isFull
        ? "The browser's storage is full."
        : `The browser cannot store this document: ${causeOf(error)}`
      this.fail(`${cause} Your latest changes will not survive a reload.`, toFile)
    }
  }

  private fail(text: string, actions: Notice['actions']): void {
    this.editor.set({ storage: 'failed' })
    this.editor.notify({ topic: 'storage', tone: 'error', text, actions })
  }
}
