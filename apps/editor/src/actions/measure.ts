import { anchorOf, listPickables, positionOf, type Anchor, type Hit } from 'react-three-pickable'
import { MathUtils } from 'three'
import type { Doc, Measurement } from '../document/Doc.ts'
import { migrateRulers } from '../document/migrateRulers.ts'
import { hasUnsavedChanges, markSaved } from '../document/unsaved.ts'
import { formatNumber } from '../formatNumber.ts'
import type { Editor } from '../state/Editor.ts'
import { splitId, type Robot } from '../things/Thing.ts'
import { objectOf } from './objects.ts'

/** As a part of the camera's distance: far less than a pixel. */
const SAME_POINT = 1e-5

/** Unless it is on a skin or a morph, it keeps to the part's frame, which stays when a robot gets other meshes. */
function rulerEndAt(doc: Doc, hit: Hit): Anchor | undefined {
  const anchor = anchorOf(hit)
  if (anchor.vertices?.length === 3) return anchor
  const point = objectOf(doc, hit.id)?.worldToLocal(hit.point.clone()).toArray()
  return point && { id: hit.id, point }
}

/** The first point waits, and the second completes a measurement. A miss, or the first point again, does nothing. */
export function measureAt(editor: Editor, hit: Hit | null): void {
  const { doc, anchor: from } = editor.state
  const to = hit && rulerEndAt(doc, hit)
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

/** Call once the robot's meshes have loaded. It is no edit, so a saved document stays saved. */
export function migrateRulersOn(editor: Editor, robot: Robot): void {
  const { doc } = editor
  const isOnRobot = ({ id }: { id: string }): boolean => splitId(id)[0] === robot.id
  if (!doc.measurements.some(({ from, to }) => [from, to].some((end) => end.face && isOnRobot(end)))) return
  const parts = new Map(
    listPickables(doc.picking)
      .filter(isOnRobot)
      .map(({ id, object }) => [id, object]),
  )
  const migrated = { ...doc, measurements: migrateRulers(doc.measurements, parts) }
  if (!hasUnsavedChanges(doc)) markSaved(migrated)
  editor.show(migrated)
}

/** As the parts stand now. It is not known until they have mounted. */
export function lengthOf(doc: Doc, { from, to }: Measurement): number | undefined {
  const [start, end] = [positionOf(doc.picking, from), positionOf(doc.picking, to)]
  return start && end ? start.distanceTo(end) : undefined
}

/** Three decimal places, within four to six digits: a vertex has no more. Whole units are never rounded away. */
export function formatLength(length: number): string {
  const wholeDigits = Math.floor(Math.log10(length)) + 1
  const digits = Math.max(MathUtils.clamp(wholeDigits + 3, 4, 6), Math.min(wholeDigits, 21))
  return formatNumber(length, { maximumSignificantDigits: digits || 4 })
}
