import { useMemo, type ReactElement } from 'react'
import { useSelection } from 'react-three-pickable'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { movableFor, recordMove } from '../actions/movable.ts'
import type { Doc } from '../document/Doc.ts'
import { useEditor } from '../state/context.ts'

export function MoveGizmo({ doc, mode }: { doc: Doc; mode: 'translate' | 'rotate' | 'scale' }): ReactElement {
  const editor = useEditor()
  const selection = useSelection()
  const movable = useMemo(() => movableFor(doc, selection), [doc, selection])
  return <SelectionGizmo of={movable} mode={mode} size={0.8} onEnd={(event) => recordMove(editor, event)} />
}
