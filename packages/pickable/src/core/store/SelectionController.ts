import { callGuarded } from '../errors.ts'
import { entriesOf } from './entriesOf.ts'
import type { SelectionTarget } from './entriesOf.ts'
import { includesIndex } from './indices.ts'
import type { Registry } from './registry.ts'
import { applySelection, entriesById, normalizeSelection, sameSelection } from './selection.ts'
import type { PickSelection, SelectionEntry, SelectMode } from './selection.ts'

/** The provider's props that say who holds the selection. */
export interface SelectionProps {
  /** The app holds the selection, so requests only reach `onChange`. */
  controlled: boolean
  onChange?: (next: PickSelection) => void
}

/** What the controller needs of its store. */
interface SelectionState {
  read(): PickSelection
  publish(selection: PickSelection): void
  itemsOf(id: string): number[]
}

/**
 * Applies `select()` to the selection and calls `onSelect` and `onDeselect`. For a controlled selection it only asks
 * the app.
 */
export class SelectionController {
  /** Grows when code sets the selection, so that a click that is still being read can tell that it is out of date. */
  codeRevision: number = 0
  private props: SelectionProps = { controlled: false }
  /** The last selection that the app was asked to take. */
  private requested: PickSelection | null = null
  private inGesture = false
  private entryCache: { selection: PickSelection; byId: Map<string, SelectionEntry> } | null = null
  private readonly registry: Registry
  private readonly state: SelectionState

  constructor(registry: Registry, state: SelectionState) {
    this.registry = registry
    this.state = state
  }

  setProps(props: SelectionProps): void {
    this.props = props
  }

  select(target: SelectionTarget, mode: SelectMode): void {
    const current = this.state.read()
    const next = this.preview(target, mode)
    if (!this.inGesture) this.codeRevision++
    if (next === current) return
    if (this.props.controlled) this.requested = next
    else this.commit(next)
    this.props.onChange?.(next)
  }

  /** What `select()` would make of the selection. */
  preview(target: SelectionTarget, mode: SelectMode): PickSelection {
    return applySelection(this.state.read(), entriesOf(this.registry, target, 'select()'), mode, this.state.itemsOf)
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

  /** Stores the app's controlled selection, without calling `onChange`. */
  syncControlled(selection: PickSelection): void {
    const next = normalizeSelection(selection, "<PickingProvider>'s `selection`")
    if (sameSelection(this.state.read(), next)) return
    if (!this.inGesture && !(this.requested && sameSelection(this.requested, next))) this.codeRevision++
    this.commit(next)
  }

  isSelected(id: string, index?: number, selection: PickSelection = this.state.read()): boolean {
    const entry = this.byId(selection).get(id)
    return entry !== undefined && (index === undefined || !entry.indices || includesIndex(entry.indices, index))
  }

  private byId(selection: PickSelection): Map<string, SelectionEntry> {
    if (this.entryCache?.selection !== selection) this.entryCache = { selection, byId: entriesById(selection) }
    return this.entryCache.byId
  }

  private commit(next: PickSelection): void {
    const before = this.byId(this.state.read())
    const after = this.byId(next)
    this.state.publish(next)
    for (const id of before.keys()) if (!after.has(id)) this.callHandler(id, 'onDeselect')
    for (const id of after.keys()) if (!before.has(id)) this.callHandler(id, 'onSelect')
  }

  callHandler(id: string, name: 'onSelect' | 'onDeselect'): void {
    const callback = this.registry.get(id)?.options[name]
    if (callback) callGuarded(callback)
  }
}
