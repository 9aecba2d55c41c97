import { useEffect, useRef, useState, type ReactElement } from 'react'
import type { PickEvent } from 'react-three-pickable'
import { Voxels, type VoxelEdit, type VoxelHit } from 'react-three-pickable/voxels'
import type { Mesh } from 'three'
import { settle } from '../actions/addThings.ts'
import { objectOf } from '../actions/objects.ts'
import type { Triple } from '../document/Placement.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import type { VoxelPatch } from '../things/Thing.ts'
import { VoxelPlate } from './VoxelPlate.tsx'

export function VoxelsView({ patch, data }: { patch: VoxelPatch; data: object }): ReactElement {
  const editor = useEditor()
  const tool = useEditorState((state) => (isVoxelTool(state.tool) ? state.tool : undefined))
  const brush = useEditorState((state) => state.brush)
  const [palette, setPalette] = useState(patch.palette)
  useEffect(() => settle(editor, patch), [editor, patch])
  // Each edit changes the history, so this is read again then.
  const isEmpty = useEditorState(() => patch.grid.count === 0)
  // The plate lies round the last voxel that was removed, else where a new patch has its floor.
  const [lastCell, setLastCell] = useState<Triple>([8, 0, 8])
  const plate = useRef<Mesh>(null)

  // A new colour joins the palette on first use, so that trying colours adds none.
  const known = palette.indexOf(brush, 1)
  const value = known < 0 ? palette.length : known
  const onEdit = (edits: VoxelEdit[]): void => {
    if (edits.some(({ after }) => after === patch.palette.length))
      setPalette((patch.palette = [...patch.palette, brush]))
    if (patch.grid.count === 0) setLastCell([...edits[0]!.cell])
    editor.recordEditOf(patch.id, {
      label: 'voxel edit',
      undo: () => patch.grid.revert(edits),
      redo: () => patch.grid.apply(edits),
    })
  }
  const buildOnPlate = (event: PickEvent): void => {
    const { object, point } = event.hit
    if (tool !== 'add' || object !== plate.current) return
    event.preventDefault()
    const { x, z } = objectOf(editor.doc, patch.id)!.worldToLocal(point.clone()).floor()
    const cell: Triple = [x, lastCell[1], z]
    const edits = [{ cell, before: patch.grid.get(...cell), after: value }]
    patch.grid.apply(edits)
    onEdit(edits)
  }
  const takeColor = (voxel: VoxelHit, event: PickEvent): void => {
    if (!tool || !event.nativeEvent.altKey) return
    event.preventDefault()
    editor.set({ brush: palette[voxel.value]! })
    editor.touch(patch.id)
  }
  return (
    <Voxels
      id={patch.id}
      data={data}
      grid={patch.grid}
      palette={palette}
      tool={tool}
      secondaryTool={tool && 'remove'}
      value={value}
      onPick={buildOnPlate}
      onEdit={onEdit}
      onVoxelPick={takeColor}
      castShadow
      receiveShadow
    >
      {isEmpty && <VoxelPlate ref={plate} centre={lastCell} />}
    </Voxels>
  )
}
