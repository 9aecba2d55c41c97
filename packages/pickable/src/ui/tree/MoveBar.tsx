import type { ReactNode } from 'react'
import { Icon } from '../Icon.tsx'
import type { Move } from './useMove.ts'
import type { RowDrag } from './useRowDrag.ts'

interface MoveBarProps {
  move: Move
  drag: RowDrag
  /** The focused row, which is where the held ones would go. */
  parent: { id: string; label: string } | undefined
  /** A button has ended the move, and is about to go. */
  onEnd(): void
}

/** Under the tree while rows are held: a place to drop them at the top level, or buttons for those who do not drag. */
export function MoveBar({ move, drag, parent, onEnd }: MoveBarProps): ReactNode {
  const putDown = (parentId: string | null): void => {
    if (move.putDown(parentId)) onEnd()
  }
  const cancel = (): void => {
    move.cancel()
    onEnd()
  }
  const hasButtons = move.held !== null && !drag.dragging
  return (
    <div
      {...drag.dragProps}
      className="pickable-move-bar"
      data-open={move.held !== null || undefined}
      data-drop-target={(drag.over?.parentId === null && drag.over.accepts) || undefined}
    >
      {/* Always there, since a screen reader does not read a live region that has only just come. */}
      <output className="pickable-label">{drag.dragging ? 'Drop here for the top level' : move.message}</output>
      {hasButtons && parent && (
        <button
          type="button"
          className="pickable-button"
          aria-keyshortcuts="Control+V Meta+V"
          onClick={() => putDown(parent.id)}
        >
          <span className="pickable-label">Into {parent.label}</span>
        </button>
      )}
      {hasButtons && (
        <>
          <button
            type="button"
            className="pickable-button"
            aria-keyshortcuts="Control+Shift+V Meta+Shift+V"
            onClick={() => putDown(null)}
          >
            Top level
          </button>
          <button type="button" className="pickable-button" aria-label="Cancel the move" onClick={cancel}>
            <Icon name="clear" />
          </button>
        </>
      )}
    </div>
  )
}
