import { callGuarded } from '../errors.ts'
import type { Hit } from './hit.ts'
import { includesIndex } from './indices.ts'
import type { Registry } from './registry.ts'
import { applySelection, entriesById, normalizeSelection, sameSelection } from './selection.ts'
import type { PickSelection, SelectionEntry, SelectMode } from './selection.ts'

type SingleTarget = string | SelectionEntry | Hit
export type SelectionTarget = SingleTarget | readonly SingleTarget[]

export interface SelectionHolder {
  /** The app holds the selection, so requests only reach `onChange`. */
  controlled: boolean
  onChange?: (next: PickSelection) => void
}

/** Decides what a request does to the selection, and whether the store or the app holds the result. */
export class SelectionController {
  /** Grows when code sets the selection, so that a click that is still being read can tell that it is out of date. */
  codeRevision: number = 0
  private holder: SelectionHolder = { controlled: false }
  private proposal: PickSelection | null = null
  private inGesture = false
  private indexed: { selection: PickSelection; byId: Map<string, SelectionEntry> } | null = null
  private readonly registry: Registry
  private readonly read: () => PickSelection
  private readonly publish: (selection: PickSelection) => void

  constructor(registry: Registry, read: () => PickSelection, publish: (selection: PickSelection) => void) {
    this.registry = registry
    this.read = read
    this.publish = publish
  }

  setHolder(holder: SelectionHolder): void {
    this.holder = holder
  }

  select(target: SelectionTarget, mode: SelectMode): void {
    const targets = (Array.isArray(target) ? target : [target]) as readonly SingleTarget[]
    const entries = normalizeSelection(targets.map((one) => this.entryFor(one)))
    const current = this.read()
    const next = applySelection(current, entries, mode, (id) => this.registry.itemCount(id))
    if (!this.inGesture) this.codeRevision++
    if (next === current) return
    if (this.holder.controlled) this.proposal = next
    else this.commit(next)
    this.holder.onChange?.(next)
  }

  /** Changes made inside count as the user's, and so do not cancel the clicks that follow. */
  asGesture(change: () => void): void {
    this.inGesture = true
    try {
      change()
    } finally {
      this.inGesture = false
    }
  }

  /** Takes over a controlled selection, without echo. */
  follow(selection: PickSelection): void {
    const next = normalizeSelection(selection)
    if (sameSelection(this.read(), next)) return
    if (!this.inGesture && !(this.proposal && sameSelection(this.proposal, next))) this.codeRevision++
    this.commit(next)
  }

  isSelected(id: string, index?: number, selection: PickSelection = this.read()): boolean {
    const entry = this.byId(selection).get(id)
    return entry !== undefined && (index === undefined || !entry.indices || includesIndex(entry.indices, index))
  }

  private byId(selection: PickSelection): Map<string, SelectionEntry> {
    if (this.indexed?.selection !== selection) this.indexed = { selection, byId: entriesById(selection) }
    return this.indexed.byId
  }

  private commit(next: PickSelection): void {
    const before = this.byId(this.read())
    const after = this.byId(next)
    this.publish(next)
    for (const id of before.keys()) if (!after.has(id)) this.tell(id, 'onDeselect')
    for (const id of after.keys()) if (!before.has(id)) this.tell(id, 'onSelect')
  }

  tell(id: string, name: 'onSelect' | 'onDeselect'): void {
    const callback = this.registry.get(id)?.options[name]
    if (callback) callGuarded(callback)
  }

  /** Copies what it keeps, so that the stored selection is plain JSON that no caller can change. */
  private entryFor(target: SingleTarget): SelectionEntry {
    if (typeof target === 'string') return { id: target }
    if (typeof target?.id !== 'string') {
      throw new TypeError(`select() takes an id, an entry, a hit or an array of these, not ${String(target)}.`)
    }
    const { id, indices, activeIndex, index } = target as SelectionEntry & Partial<Hit>
    if (indices !== undefined) {
      const copy = Array.from(indices)
      return activeIndex === undefined ? { id, indices: copy } : { id, indices: copy, activeIndex }
    }
    const record = this.registry.get(id)
    return index === undefined || (record && !record.options.indexed)
      ? { id }
      : { id, indices: [index], activeIndex: index }
  }
}
