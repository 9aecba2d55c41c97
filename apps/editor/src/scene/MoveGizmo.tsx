import { useMemo, type ReactElement } from 'react'
import { useSelection } from 'react-three-pickable'
import {
  applyTransforms,
  SelectionGizmo,
  type GizmoChangeEvent,
  type GizmoEndEvent,
  type GizmoMode,
} from 'react-three-pickable/gizmo'
import { keepingRobotsEven, movableFor, recordMove } from '../actions/movable.ts'
import { posedModel } from '../actions/playback.ts'
import type { Doc } from '../document/Doc.ts'
import { useEditor, useEditorState } from '../state/context.ts'

export function MoveGizmo({ doc, mode }: { doc: Doc; mode: GizmoMode }): ReactElement {
  const editor = useEditor()
  const selection = useSelection()
  const posed = useEditorState(posedModel)
  const movable = useMemo(() => movableFor(doc, selection, posed), [doc, selection, posed])
  const onChange = ({ after, before }: GizmoChangeEvent): void =>
    applyTransforms(
      doc.picking,
      keepingRobotsEven(doc, after, before).filter((even, at) => even !== after[at]),
    )
  const onEnd = ({ mode: used, after, before, cancelled }: GizmoEndEvent): void => {
    if (!cancelled) recordMove(editor, used === 'translate' ? 'move' : used, after, before)
  }
  return <SelectionGizmo of={movable} mode={mode} size={0.8} onChange={onChange} onEnd={onEnd} />
}
