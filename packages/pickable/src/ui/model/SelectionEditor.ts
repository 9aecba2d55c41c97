import { findTransform, isLocked } from '../../core.ts'
import type { PickableTransform, PickingStore, PickSelection } from '../../core.ts'
import type { Steps } from './inSlices.ts'
import { cellsOf } from './readTransform.ts'
import { rowKey } from './rowKeys.ts'
import { TransformEditor } from './TransformEditor.ts'
import type { TransformPart } from './TransformEditor.ts'

/** The least and the greatest value of each of the nine cells. Empty if nothing was read. */
export interface CellRanges {
  least: number[]
  most: number[]
}

export interface SharedTransform {
  all: CellRanges
  /** Only of what an edit would move. */
  movable: CellRanges
  locked: number
  /** How many more cannot be moved: joints, points, faces and the like. */
  fixed: number
}

export type OnTransforms = (after: PickableTransform[], before: PickableTransform[]) => void

function widen({ least, most }: CellRanges, cells: readonly number[]): void {
  for (let at = 0; at < cells.length; at++) {
    least[at] = Math.min(least[at] ?? Infinity, cells[at]!)
    most[at] = Math.max(most[at] ?? -Infinity, cells[at]!)
  }
}

/** Reads the transforms of a whole selection, and works out what a typed number asks of each. It changes nothing. */
export class SelectionEditor {
  private readonly store: PickingStore
  private readonly selection: PickSelection
  /** The editors that remember typed angles. */
  private readonly turned = new Map<string, TransformEditor>()

  constructor(store: PickingStore, selection: PickSelection) {
    this.store = store
    this.selection = selection
  }

  *read(): Steps<SharedTransform> {
    const shared: SharedTransform = {
      all: { least: [], most: [] },
      movable: { least: [], most: [] },
      locked: 0,
      fixed: 0,
    }
    for (const { id, indices } of this.selection) {
      const locked = isLocked(this.store, id)
      for (const index of indices ?? [undefined]) {
        const editor = this.editorOf(id, index)
        const free = locked ? null : editor.read({ movableOnly: true })
        const shown = free ?? editor.read()
        const cells = shown ? cellsOf(shown) : []
        widen(shared.all, cells)
        if (free) widen(shared.movable, cells)
        else shared[locked ? 'locked' : 'fixed']++
        yield
      }
    }
    return shared
  }

  /** A few of the transforms as text: a cheap sign that the selection has moved, as by a gizmo or an undo. */
  sample(): string {
    const ends = [...this.selection.slice(0, 4), ...this.selection.slice(-4)]
    return JSON.stringify(ends.map(({ id, indices }) => findTransform(this.store, id, { index: indices?.[0] })))
  }

  /** All that would change. Unlike reading, it is done at once, so that nothing can move meanwhile. */
  edit(part: TransformPart, axis: number, value: number): Parameters<OnTransforms> {
    const [after, before]: Parameters<OnTransforms> = [[], []]
    for (const { id, indices } of this.selection) {
      for (const index of indices ?? [undefined]) {
        const editor = this.editorOf(id, index)
        const change = editor.edit(part, axis, value)
        if (!change) continue
        after.push(change[0])
        before.push(change[1])
        if (part === 'rotation') this.turned.set(rowKey(id, index), editor)
      }
    }
    return [after, before]
  }

  private editorOf(id: string, index: number | undefined): TransformEditor {
    const known = this.turned.size > 0 ? this.turned.get(rowKey(id, index)) : undefined
    return known ?? new TransformEditor(this.store, id, index)
  }
}
