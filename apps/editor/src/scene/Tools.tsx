import type { ReactElement } from 'react'
import { JointDragging, JointGizmo, PickingLayer, type LayerPickEvent } from 'react-three-pickable'
import { measureAt } from '../actions/measure.ts'
import { recordPose } from '../actions/poses.ts'
import { frame } from '../actions/selection.ts'
import type { Doc } from '../document/Doc.ts'
import { causeOf } from '../messages.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import { IkTarget } from './IkTarget.tsx'
import { MoveGizmo } from './MoveGizmo.tsx'

/** What the pointer does in the view, for the chosen tool. */
export function Tools({ doc }: { doc: Doc }): ReactElement {
  const editor = useEditor()
  const tool = useEditorState((state) => state.tool)
  const aims = tool === 'measure' || isVoxelTool(tool)
  const poses = tool === 'pose' || tool === 'reach'
  const measure = (event: LayerPickEvent): void => {
    event.preventDefault()
    measureAt(editor, event.hit)
  }
  return (
    <>
      <PickingLayer
        hover
        cursor={aims ? 'crosshair' : 'pointer'}
        cycle={aims ? false : 'alt'}
        dragSelect="rect"
        dragSelectKey={tool === 'box' ? undefined : 'shift'}
        onPick={tool === 'measure' ? measure : undefined}
        onDoublePick={({ hit }) => hit && !aims && frame(editor)}
        onError={(error) => editor.notify({ topic: 'picking', tone: 'error', text: causeOf(error) })}
      />
      {(tool === 'move' || tool === 'rotate' || tool === 'scale') && (
        <MoveGizmo doc={doc} mode={tool === 'move' ? 'translate' : tool} />
      )}
      {poses && (
        <JointDragging mode={tool === 'pose' ? 'joint' : 'ik'} onDragEnd={({ before }) => recordPose(editor, before)} />
      )}
      {tool === 'pose' && <JointGizmo color="#ff8a1f" />}
      {tool === 'reach' && <IkTarget doc={doc} />}
    </>
  )
}
