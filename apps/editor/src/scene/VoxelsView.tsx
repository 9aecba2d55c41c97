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

/** Where a new patch has the middle of its floor. */
const FIRST_PLATE: Triple = [8, 0, 8]

export function VoxelsView({ patch, data }: { patch: VoxelPatch; data: object }): ReactElement {
  const editor = useEditor()
  const tool = useEditorState((state) => (isVoxelTool(state.tool) ? state.tool : undefined))
  const brush = useEditorState((state) => state.brush)
  const [palette, setPalette] = useState(patch.palette)
  useEffect(() => settle(editor, patch), [editor, patch])
  // Each edit changes the history, so this is read again then.
  const plateCell = useEditorState(() => (patch.grid.count === 0 ? (patch.plate ?? FIRST_PLATE) : null))
  const plate = useRef<Mesh>(null)

  // A new colour joins the palette on first use, so that trying colours adds none.
  const known = palette.indexOf(brush, 1)
  const value = known < 0 ? palette.length : known
  const onEdit = (edits: VoxelEdit[]): void => {
    if (edits.some(({ after }) => after === patch.palette.length))
      setPalette((patch.palette = [...patch.palette, brush]))
    const plateBefore = patch.plate
    const plateAfter: Triple | undefined = patch.grid.count === 0 ? [...edits[0]!.cell] : plateBefore
    patch.plate = plateAfter
    editor.recordEditOf(patch.id, {
      label: 'voxel edit',
      undo() {
        patch.plate = plateBefore
        patch.grid.revert(edits)
      },
      redo() {
        patch.plate = plateAfter
        patch.grid.apply(edits)
      },
    })
  }
  const buildOnPlate = (event: PickEvent): void => {
    const { object, point } = event.hit
    if (tool !== 'add' || !plateCell || object !== plate.current) return
    event.preventDefault()
    const { x, z } = objectOf(editor.doc, patch.id)!.worldToLocal(point.clone()).floor()
    const cell: Triple = [x, plateCell[1], z]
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
      {plateCell && <VoxelPlate ref={plate} centre={plateCell} />}
    </Voxels>
  )
}
