import type { ReactElement } from 'react'
import { addVoxelPatch } from '../actions/addThings.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import type { VoxelPatch } from '../things/Thing.ts'

const BASICS = ['#e5533d', '#f59e2c', '#f7d548', '#3b82f6', '#8b5cf6', '#ec7fb0', '#f4f5f7', '#262b36']

export function BrushSection({ patch }: { patch: VoxelPatch | undefined }): ReactElement {
  const editor = useEditor()
  const brush = useEditorState((state) => state.brush)
  // Each edit changes the history, so the count is read again then.
  const count = useEditorState(() => patch?.grid.count)
  return (
    <section>
      <h2>Voxel colour</h2>
      <div className="swatches">
        {[...new Set([...BASICS, ...(patch?.swatches ?? [])])].map((color) => (
          <button
            key={color}
            type="button"
            aria-label={`Colour ${color}`}
            aria-pressed={color === brush}
            style={{ background: color }}
            onClick={() => editor.set({ brush: color })}
          />
        ))}
      </div>
      <div className="row">
        <label className="button outlined">
          <input type="color" value={brush} onChange={({ target }) => editor.set({ brush: target.value })} />
          Custom
        </label>
        <button type="button" className="button outlined" onClick={() => void addVoxelPatch(editor)}>
          New patch
        </button>
      </div>
      {patch && (
        <p className="muted">
          {patch.name} has{' '}
          {count === 0
            ? 'no voxels. Use Add voxels on its plate to start again.'
            : `${count} ${count === 1 ? 'voxel' : 'voxels'}.`}
        </p>
      )}
    </section>
  )
}
