import type { ReactElement } from 'react'
import {
  JointDragging,
  JointGizmo,
  KeyboardPicking,
  PickingLayer,
  SnapMarker,
  type LayerPickEvent,
} from 'react-three-pickable'
import { frame } from '../actions/framing.ts'
import { measureAt } from '../actions/measure.ts'
import { recordPose } from '../actions/poses.ts'
import type { Doc } from '../document/Doc.ts'
import { causeOf } from '../messages.ts'
import { useLabelOf } from '../panels/labels.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import { IkTarget } from './IkTarget.tsx'
import { MoveGizmo } from './MoveGizmo.tsx'
import { useXRayPicks } from './useXRayPicks.ts'

const SNAPS = ['vertex', 'midpoint', 'edge'] as const

function AimMarker(): ReactElement {
  return <SnapMarker hit={useEditorState((state) => state.aim)} size={14} color="#16a34a" />
}

/** What the pointer does in the view, for the chosen tool. */
export function Tools({ doc }: { doc: Doc }): ReactElement {
  const editor = useEditor()
  const tool = useEditorState((state) => state.tool)
  const takesCovered = useEditorState((state) => state.boxTakesCovered)
  const xRay = useXRayPicks()
  const labelOf = useLabelOf()
  const measures = tool === 'measure'
  const aims = measures || isVoxelTool(tool)
  const poses = tool === 'pose' || tool === 'reach'
  const onPick = (event: LayerPickEvent): void => {
    // A miss with a tool that aims is a slip, and no wish to deselect.
    if (measures || (aims && !event.hit)) event.preventDefault()
    if (measures) measureAt(editor, event.hit)
    // It may be selected already, and then nothing else tells of the click.
    else if (event.hit) editor.touch(event.hit.id)
  }
  return (
    <>
      <PickingLayer
        hover
        cursor={aims ? 'crosshair' : 'pointer'}
        cycle={aims ? false : 'alt'}
        dragSelect="rect"
        dragSelectKey={tool === 'box' ? undefined : 'shift'}
        dragSelectHidden={xRay !== null || (tool === 'box' && takesCovered)}
        snap={measures ? SNAPS : undefined}
        surface={measures}
        onHover={measures ? (aim) => editor.set({ aim }) : xRay?.onHover}
        onPick={xRay?.onPick ?? onPick}
        onDoublePick={({ hit }) => hit && !aims && frame(editor)}
        onError={(error) => editor.notify({ topic: 'picking', tone: 'error', text: causeOf(error) })}
      />
      <KeyboardPicking aria-label="Parts in view" getLabel={labelOf} />
      {measures && <AimMarker />}
      {(tool === 'move' || tool === 'rotate' || tool === 'scale') && (
        <MoveGizmo doc={doc} mode={tool === 'move' ? 'translate' : tool} />
      )}
      {poses && (
        <JointDragging
          mode={tool === 'pose' ? 'joint' : 'ik'}
          onDragStart={({ id }) => editor.touch(id)}
          onDragEnd={({ before }) => recordPose(editor, before)}
        />
      )}
      {tool === 'pose' && <JointGizmo color="#ff8a1f" />}
      {tool === 'reach' && <IkTarget doc={doc} />}
    </>
  )
}
