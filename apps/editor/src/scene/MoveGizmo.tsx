import type { ReactNode } from 'react'
import { useSelection } from 'react-three-pickable'
import { Matrix4, Vector3, type Object3D } from 'three'
import { movableIds, startMoving } from '../actions/movable.ts'
import { boundsOf } from '../actions/objects.ts'
import type { Doc } from '../document/Doc.ts'
import { useEditor } from '../state/context.ts'
import { Handle, type HandleDrag } from './Handle.tsx'

function matrixOf({ position, quaternion, scale }: Object3D): Matrix4 {
  return new Matrix4().compose(position, quaternion, scale)
}

/** Moves the selection about its middle: the parts of an assembly often have their origins far away. */
export function MoveGizmo({ doc, mode }: { doc: Doc; mode: 'translate' | 'rotate' }): ReactNode {
  const editor = useEditor()
  const selected = useSelection().map(({ id }) => id)
  if (selected.length === 0) return null
  const onStart = (pivot: Object3D): HandleDrag => {
    const before = editor.doc
    const moved = startMoving(before, movableIds(before, selected))
    const fromStart = matrixOf(pivot).invert()
    // An import that lands in the middle of the drag must not be undone by it.
    const withPlacements = ({ placements }: Doc): Doc =>
      editor.doc.things === before.things ? { ...editor.doc, placements } : editor.doc
    return {
      move: () => editor.show(withPlacements(moved(matrixOf(pivot).multiply(fromStart)))),
      end: () => editor.commit(mode === 'rotate' ? 'rotate' : 'move', editor.doc, withPlacements(before)),
      cancel: () => editor.show(withPlacements(before)),
    }
  }
  const home = (): Vector3 => boundsOf(doc, movableIds(doc, selected), true).getCenter(new Vector3())
  return <Handle mode={mode} home={home} onStart={onStart} />
}
