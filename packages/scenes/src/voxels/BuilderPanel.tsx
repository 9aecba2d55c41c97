import type { ReactElement } from 'react'
import type { VoxelGrid } from 'react-three-pickable/voxels'
import type { EditHistory } from './useEditHistory.ts'
import './voxels.css'

export function BuilderPanel({
  grid,
  history,
  hint,
}: {
  grid: VoxelGrid
  history: EditHistory
  hint: string
}): ReactElement {
  const last = history.done.at(-1)?.at(-1)
  return (
    <section className="panel" aria-label="Builder">
      <h2>Builder</h2>
      <p>{grid.count} voxels</p>
      <p aria-live="polite">
        {last
          ? `${last.before === 0 ? 'Added' : last.after === 0 ? 'Removed' : 'Painted'} ${last.cell.join(', ')}`
          : 'No edits'}
      </p>
      <div className="voxel-buttons">
        <button type="button" disabled={history.done.length === 0} onClick={history.undo}>
          Undo
        </button>
        <button type="button" disabled={history.undone.length === 0} onClick={history.redo}>
          Redo
        </button>
      </div>
      <p className="panel-hint">{hint}</p>
    </section>
  )
}
