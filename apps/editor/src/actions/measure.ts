import type { Hit } from 'react-three-pickable'
import { Vector3 } from 'three'
import type { Anchor, Doc } from '../document/Doc.ts'
import type { Editor } from '../state/Editor.ts'
import { objectOf } from './objects.ts'

/** The first point waits, and the second completes a measurement. A miss starts again. */
export function measureAt(editor: Editor, hit: Hit | null): void {
  const { doc, anchor: from } = editor.state
  const point = hit && objectOf(doc, hit.id)?.worldToLocal(hit.point.clone())
  const to: Anchor | null = point ? { id: hit.id, point: point.toArray() } : null
  editor.set({ anchor: from ? null : to })
  if (from && to) editor.commit('measure', { ...doc, measurements: [...doc.measurements, { from, to }] })
}

export function clearMeasurements(editor: Editor): void {
  editor.commit('clear measurements', { ...editor.doc, measurements: [] })
}

export function pointOf(doc: Doc, { id, point }: Anchor): Vector3 | undefined {
  return objectOf(doc, id)?.localToWorld(new Vector3(...point))
}
