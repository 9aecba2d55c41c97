import type { PickSelection } from 'react-three-pickable'
import type { GizmoEndEvent } from 'react-three-pickable/gizmo'
import { Quaternion } from 'three'
import { thingOf, type Doc } from '../document/Doc.ts'
import type { Editor } from '../state/Editor.ts'
import { splitId } from '../things/Thing.ts'
import { objectOf } from './objects.ts'

/** What moves when these are selected. A robot's links follow its joints and a skin its bones, so these move whole. */
export function movableFor(doc: Doc, selection: PickSelection): PickSelection {
  return selection.map(({ id }) => {
    const isBound = thingOf(doc, id)?.kind !== 'model' || objectOf(doc, id)?.getObjectByProperty('isSkinnedMesh', true)
    return { id: isBound ? splitId(id)[0] : id }
  })
}

/** Makes one undo step of a drag, which the gizmo has already shown. */
export function recordMove(editor: Editor, { mode, after, cancelled }: GizmoEndEvent): void {
  if (cancelled) return
  const placements = new Map(editor.doc.placements)
  for (const { id, ...placement } of after) {
    // A model may have a quaternion of any length, but a document may not.
    placements.set(id, { ...placement, quaternion: new Quaternion(...placement.quaternion).normalize().toArray() })
  }
  editor.commit(mode === 'rotate' ? 'rotate' : 'move', { ...editor.doc, placements })
}
