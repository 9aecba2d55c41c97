import { useState } from 'react'
import type { VoxelEdit, VoxelGrid } from 'react-three-pickable/voxels'

export interface EditHistory {
  done: readonly VoxelEdit[][]
  undone: readonly VoxelEdit[][]
  record(edits: VoxelEdit[]): void
  undo(): void
  redo(): void
}

/** Undo and redo for a grid. Pass `record` as the `onEdit` of its `<Voxels>`. */
export function useEditHistory(grid: VoxelGrid): EditHistory {
  const [{ done, undone }, setSteps] = useState<Pick<EditHistory, 'done' | 'undone'>>({ done: [], undone: [] })
  return {
    done,
    undone,
    record: (edits) => setSteps((steps) => ({ done: [...steps.done, edits], undone: [] })),
    undo() {
      const edits = done.at(-1)
      if (!edits) return
      grid.revert(edits)
      setSteps({ done: done.slice(0, -1), undone: [...undone, edits] })
    },
    redo() {
      const edits = undone.at(-1)
      if (!edits) return
      grid.apply(edits)
      setSteps({ done: [...done, edits], undone: undone.slice(0, -1) })
    },
  }
}
