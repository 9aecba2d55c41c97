import { createStore, type StoreApi } from 'zustand/vanilla'
import { emptyDoc, hasId, type Doc, type View } from '../document/Doc.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import { causeOf } from '../messages.ts'
import type { Thing } from '../things/Thing.ts'
import type { EditorState, Notice, Progress, Step } from './EditorState.ts'
import { Viewpoint } from './Viewpoint.ts'
import { PLAIN_VIEW } from './ViewState.ts'

/** The open document, its history and what the person is told. Actions are functions of this. */
export class Editor {
  readonly store: StoreApi<EditorState> = createStore<EditorState>(() => ({
    doc: emptyDoc(),
    done: [],
    undone: [],
    tool: 'select',
    brush: '#e5533d',
    anchor: null,
    ...PLAIN_VIEW,
    showsShortcuts: false,
    progress: new Map(),
    notices: [],
    storage: 'stored',
  }))
  readonly viewpoint: Viewpoint = new Viewpoint()
  /** Imported, and to be put in their place once their size is known. */
  readonly arriving: WeakSet<Thing> = new WeakSet()
  private readonly usedIds = new Set<string>()
  private queue: Promise<void> = Promise.resolve()

  get state(): EditorState {
    return this.store.getState()
  }

  get doc(): Doc {
    return this.state.doc
  }

  set(partial: Partial<EditorState>): void {
    this.store.setState(partial)
  }

  /** Changes the document with no undo step, as during a drag. */
  show(doc: Doc): void {
    if (doc.things !== this.doc.things) {
      for (const { id } of doc.things) this.usedIds.add(id)
      const { selection, select } = doc.picking.getState()
      select(selection.filter(({ id }) => hasId(doc, id)))
      this.set({ anchor: null })
    }
    this.set({ doc })
  }

  /** Changes the document as one undo step, which also covers whatever was shown since `before`. */
  commit(label: string, doc: Doc, before: Doc = this.doc): void {
    let other = before
    const swap = (): void => {
      const shown = this.doc
      this.show(other)
      other = shown
    }
    this.show(doc)
    this.record({ label, undo: swap, redo: swap })
  }

  /** Puts another document in place of this one. Undo brings this one back, with its view. */
  replace(label: string, doc: Doc, view: View): void {
    let other = { doc, view }
    const swap = (): void => {
      const shown = { doc: this.doc, view: this.viewpoint.view }
      this.viewpoint.view = other.view
      this.show(other.doc)
      other = shown
    }
    swap()
    this.record({ label, undo: swap, redo: swap })
  }

  /** Remembers a change that has been made. */
  record(step: Step): void {
    this.set({ done: [...this.state.done, step].slice(-MAX_UNDO_STEPS), undone: [] })
  }

  undo(): void {
    const { done, undone } = this.state
    const step = done.at(-1)
    if (!step) return
    step.undo()
    this.set({ done: done.slice(0, -1), undone: [...undone, step] })
  }

  redo(): void {
    const { done, undone } = this.state
    const step = undone.at(-1)
    if (!step) return
    step.redo()
    this.set({ done: [...done, step], undone: undone.slice(0, -1) })
  }

  /** Never one that was used before, or a new robot would take a deleted one's pose. */
  newId(name: string): string {
    const stem =
      name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-')
        .slice(0, 32) ?? 'thing'
    let id = stem
    for (let count = 2; this.usedIds.has(id); count++) id = `${stem}-${count}`
    this.usedIds.add(id)
    return id
  }

  notify(notice: Notice): void {
    this.set({ notices: [...this.state.notices.filter(({ topic }) => topic !== notice.topic), notice] })
  }

  dismiss(topic: string): void {
    this.set({ notices: this.state.notices.filter((notice) => notice.topic !== topic) })
  }

  report(owner: object, now: Progress | null): void {
    const progress = new Map(this.state.progress)
    if (now) progress.set(owner, now)
    else progress.delete(owner)
    this.set({ progress })
  }

  /** Runs work on files one at a time, with progress. A failure becomes a notice. */
  run(label: string, work: (onProgress: (share: number) => void) => Promise<void>): Promise<void> {
    this.report(work, { label })
    this.queue = this.queue
      .then(() => {
        this.dismiss('file')
        this.dismiss('missing')
        return work((share) => this.report(work, { label, share: share || undefined }))
      })
      .catch((error: unknown) => this.notify({ topic: 'file', tone: 'error', text: causeOf(error) }))
      .finally(() => this.report(work, null))
    return this.queue
  }
}
