import { useEffect, useState, type ReactElement } from 'react'
import type { PickEvent } from 'react-three-pickable'
import { Voxels, type VoxelEdit, type VoxelHit } from 'react-three-pickable/voxels'
import { settle } from '../actions/addThings.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import type { VoxelPatch } from '../things/Thing.ts'

export function VoxelsView({ patch, data }: { patch: VoxelPatch; data: object }): ReactElement {
  const editor = useEditor()
  const tool = useEditorState((state) => (isVoxelTool(state.tool) ? state.tool : undefined))
  const brush = useEditorState((state) => state.brush)
  const [palette, setPalette] = useState(patch.palette)
  useEffect(() => settle(editor, patch), [editor, patch])

  // A new colour joins the palette on first use, since a changed palette meshes the whole grid again.
  const known = palette.indexOf(brush, 1)
  const onEdit = (edits: VoxelEdit[]): void => {
    if (edits.some(({ after }) => after === patch.palette.length))
      setPalette((patch.palette = [...patch.palette, brush]))
    editor.record({ label: 'voxel edit', undo: () => patch.grid.revert(edits), redo: () => patch.grid.apply(edits) })
  }
  const takeColor = ({ value }: VoxelHit, event: PickEvent): void => {
    if (!tool || !event.nativeEvent.altKey) return
    event.preventDefault()
    editor.set({ brush: palette[value]! })
  }
  return (
    <Voxels
      id={patch.id}
      data={data}
      grid={patch.grid}
      palette={palette}
      tool={tool}
      secondaryTool={tool && 'remove'}
      value={known < 0 ? palette.length : known}
      onEdit={onEdit}
      onVoxelPick={takeColor}
      castShadow
      receiveShadow
    />
  )
}
