import { boundsOf } from 'react-three-pickable'
import { withoutThings } from '../document/Doc.ts'
import type { Editor } from '../state/Editor.ts'
import { splitId } from '../things/Thing.ts'
import { UNSEEN } from './framing.ts'
import { selectedIds } from './objects.ts'
import { shownBounds } from './shownBounds.ts'

export function setHidden(editor: Editor, ids: readonly string[], hides: boolean): void {
  editor.dismiss(UNSEEN)
  const hidden = new Set(editor.doc.hidden)
  for (const id of ids) hidden[hides ? 'add' : 'delete'](id)
  if (hidden.size !== editor.doc.hidden.size) editor.commit(hides ? 'hide' : 'show', { ...editor.doc, hidden })
}

/** Hides the selection, or shows it when all of it is hidden. */
export function toggleHidden(editor: Editor): void {
  const ids = selectedIds(editor.doc)
  setHidden(
    editor,
    ids,
    ids.some((id) => !editor.doc.hidden.has(id)),
  )
}

export function toggleIsolation(editor: Editor): void {
  const { doc } = editor
  editor.dismiss(UNSEEN)
  if (doc.isolated.length > 0) return editor.commit('end of isolation', { ...doc, isolated: [] })
  const isolated = selectedIds(doc)
  if (doc.hidden.size === 0 || shownBounds(doc, isolated) || !boundsOf(doc.picking, isolated))
    return editor.commit('isolate', { ...doc, isolated })
  editor.notify({ topic: UNSEEN, tone: 'note', text: 'The selection is hidden. Show it before you isolate it.' })
}

export function showAll(editor: Editor): void {
  editor.dismiss(UNSEEN)
  editor.commit('show all', { ...editor.doc, hidden: new Set(), isolated: [] })
}

export function selectAll({ doc }: Editor): void {
  doc.picking.getState().select(doc.things.map(({ id }) => id).filter((id) => !doc.hidden.has(id)))
}

/** Files are kept as they came, so a part takes its whole import with it. */
export function deleteSelection(editor: Editor): void {
  const { doc } = editor
  const ids = new Set(selectedIds(doc).map((id) => splitId(id)[0]))
  editor.commit('delete', withoutThings(doc, ids))
}
