import type { Hit } from 'react-three-pickable'
import { MathUtils } from 'three'
import type { Doc, Measurement } from '../document/Doc.ts'
import { formatNumber } from '../formatNumber.ts'
import type { Editor } from '../state/Editor.ts'
import { anchorAt, pointOf } from './anchors.ts'

/** As a part of the camera's distance: far less than a pixel. */
const SAME_POINT = 1e-5

/** The first point waits, and the second completes a measurement. A miss, or the first point again, does nothing. */
export function measureAt(editor: Editor, hit: Hit | null): void {
  const { doc, anchor: from } = editor.state
  const to = hit && anchorAt(doc, hit)
  if (!to) return
  if (!from) return editor.set({ anchor: to })
  if (lengthOf(doc, { from, to })! <= SAME_POINT * hit.distance) return
  editor.set({ anchor: null })
  editor.commit('measure', { ...doc, measurements: [...doc.measurements, { from, to }] })
}

export function deleteMeasurement(editor: Editor, measurement: Measurement): void {
  const measurements = editor.doc.measurements.filter((other) => other !== measurement)
  editor.commit('delete measurement', { ...editor.doc, measurements })
}

export function clearMeasurements(editor: Editor): void {
  editor.commit('clear measurements', { ...editor.doc, measurements: [] })
}

/** As the parts stand now. It is not known until they have mounted. */
export function lengthOf(doc: Doc, { from, to }: Measurement): number | undefined {
  const [start, end] = [pointOf(doc, from), pointOf(doc, to)]
  return end && start?.distanceTo(end)
}

/** Three decimal places, within four to six digits: a vertex has no more. Whole units are never rounded away. */
export function formatLength(length: number): string {
  const wholeDigits = Math.floor(Math.log10(length)) + 1
  const digits = Math.max(MathUtils.clamp(wholeDigits + 3, 4, 6), Math.min(wholeDigits, 21))
  return formatNumber(length, { maximumSignificantDigits: digits || 4 })
}
