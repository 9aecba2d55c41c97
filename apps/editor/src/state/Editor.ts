import type { PickSelection } from 'react-three-pickable'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { emptyDoc, hasId, thingOf, type Doc, type View } from '../document/Doc.ts'
import type { Placement } from '../document/Placement.ts'
import { causeOf } from '../messages.ts'
import { splitId, type Thing } from '../things/Thing.ts'
import type { EditorState, Notice, Progress, Step } from './EditorState.ts'
import { withStep } from './history.ts'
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
    rulerEnds: new Map(),
    aim: null,
    boxTakesCovered: false,
    touched: [],
    ...PLAIN_VIEW,
    showsShortcuts: false,
    progress: new Map(),
    notices: [],
    storage: 'stored',
  }))
  readonly viewpoint: Viewpoint = new Viewpoint()
  /** Imported, and to be put in their place once their size is known. */
  readonly arriving: WeakSet<Thing> = new WeakSet()
  /** The placements of imports that had nothing to show when they arrived. A move makes a new one. */
  readonly provisional: WeakSet<Placement> = new WeakSet()
  /** For a robot whose new meshes are still to come, the height of its lowest point before. */
  readonly floors: WeakMap<Thing, number> = new WeakMap()
  /** While true, a change extends a like one before it, so that a held key is one gesture. */
  isKeyRepeating: boolean = false
  private readonly usedIds = new Set<string>()
  private queue: Promise<void> = Promise.resolve()
  /** While true, a change of selection is part of another step. */
  private isWithinStep = false

  constructor() {
    let stop = this.watchSelection()
    this.store.subscribe(({ doc }, before) => {
      if (doc.picking === before.doc.picking) return
      stop()
      stop = this.watchSelection()
    })
  }

  get state(): EditorState {
    return this.store.getState()
  }

  get doc(): Doc {
    return this.state.doc
  }

  get selection(): PickSelection {
    return this.doc.picking.getState().selection
  }

  set(partial: Partial<EditorState>): void {
    this.store.setState(partial)
  }

  /** Changes the document with no undo step, as during a drag. */
  show(doc: Doc): void {
    // What was said of a closed document or a removed thing is no longer true, and its buttons would do nothing.
    if (doc.key !== this.doc.key) this.set({ notices: this.state.notices.filter(({ topic }) => topic === 'storage') })
    if (doc.things !== this.doc.things) {
      for (const { id } of doc.things) this.usedIds.add(id)
      if (this.doc.things.some(({ id }) => !thingOf(doc, id))) this.dismiss('missing')
      this.selectWithinStep(doc.picking.getState().selection, doc)
      this.set({ anchor: null, aim: null })
    }
    // A cut or an x-ray of the last document would make this one look damaged.
    this.set(doc.key === this.doc.key ? { doc } : { doc, ...PLAIN_VIEW })
  }

  /** Changes the document as one undo step, which also covers whatever was shown since `before`. */
  commit(label: string, doc: Doc, before: Doc = this.doc): void {
    // The step swaps in whatever is shown when it is undone, so it covers a key's repeats too.
    if (this.isKeyRepeating && this.state.done.at(-1)?.label === label) return this.show(doc)
    const { selection } = this
    let other = before
    const swap = (): void => {
      const shown = this.doc
      this.show(other)
      other = shown
    }
    this.show(doc)
    this.record({ label, undo: swap, redo: swap }, selection)
  }

  /** Changes the document and the view as one undo step. `afterSwap` runs after each undo and redo of it. */
  replace(label: string, doc: Doc, view: View, afterSwap?: () => void): void {
    const { selection } = this
    let other = { doc, view }
    const swap = (): void => {
      const shown = { doc: this.doc, view: this.viewpoint.view }
      this.viewpoint.view = other.view
      this.show(other.doc)
      other = shown
    }
    const swapAgain = (): void => {
      swap()
      afterSwap?.()
    }
    swap()
    this.record({ label, undo: swapAgain, redo: swapAgain }, selection)
  }

  /** Remembers a change that has been made. Undo also brings back the selection from before it. */
  record(step: Step, selectionBefore: PickSelection = this.selection): void {
    let other = selectionBefore
    const withSelection = (change: () => void) => (): void => {
      const shown = this.selection
      change()
      this.selectWithinStep(other)
      other = shown
    }
    this.set(withStep(this.state, { ...step, undo: withSelection(step.undo), redo: withSelection(step.redo) }))
  }

  /** Selects with no undo step of its own. It counts as a part of the step that was last recorded. */
  selectWithinStep(selection: PickSelection, doc: Doc = this.doc): void {
    this.isWithinStep = true
    try {
      doc.picking.getState().select(selection.filter(({ id }) => hasId(doc, id)))
    } finally {
      this.isWithinStep = false
    }
  }

  /** Turns the panels to the thing that has this id, or a part with it. */
  touch(id: string): void {
    const [{ touched }, [thingId]] = [this.state, splitId(id)]
    if (touched.at(-1) !== thingId) this.set({ touched: [...touched.filter((other) => other !== thingId), thingId] })
  }

  /**
   * Records an edit of one thing, and turns the panels to it. It takes the selection from another thing of its kind,
   * so that the panels and the outline do not tell of different ones.
   */
  recordEditOf(id: string, { label, undo, redo }: Step): void {
    const touching = (change: () => void) => (): void => {
      change()
      this.touch(id)
    }
    this.record({ label, undo: touching(undo), redo: touching(redo) })
    const [edited, selected] = [thingOf(this.doc, id), thingOf(this.doc, this.selection.at(-1)?.id ?? '')]
    if (edited && selected !== edited && selected?.kind === edited.kind) this.selectWithinStep([{ id: edited.id }])
    this.touch(id)
  }

  private watchSelection(): () => void {
    return this.doc.picking.subscribe(({ selection }, before) => {
      if (selection === before.selection) return
      const active = selection.at(-1)
      if (active) this.touch(active.id)
      if (this.isWithinStep || (this.isKeyRepeating && this.state.done.at(-1)?.isSelection)) return
      // `record` does all that there is to do.
      this.record({ label: 'selection', isSelection: true, undo() {}, redo() {} }, before.selection)
    })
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
