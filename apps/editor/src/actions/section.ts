import { boundsOf } from 'react-three-pickable'
import { Box3, Vector3 } from 'three'
import type { Doc } from '../document/Doc.ts'
import { isCutAway } from '../section/plane.ts'
import type { Editor } from '../state/Editor.ts'
import type { Axis, Section } from '../state/ViewState.ts'
import { selectedIds } from './objects.ts'

export const AXES: readonly Axis[] = ['x', 'y', 'z']

function boxOf({ picking }: Doc, ids: readonly string[]): Box3 | null {
  return boundsOf(picking, [...ids])
}

function sceneBounds(doc: Doc): Box3 {
  const ids = doc.things.map(({ id }) => id)
  return boxOf(doc, ids) ?? new Box3(new Vector3(), new Vector3())
}

/** Cuts through the middle of the selection, else of the scene, and takes away the side that the camera is on. */
export function cutAcross(editor: Editor, axis: Axis): void {
  const { doc, viewpoint, state } = editor
  const bounds = sceneBounds(doc)
  const position = (boxOf(doc, selectedIds(doc)) ?? bounds).getCenter(new Vector3())[axis]
  const isFlipped = viewpoint.camera.position[axis] < position
  editor.set({ section: { axis, position, isFlipped, isFilled: state.section?.isFilled ?? true, bounds } })
}

/** It starts across the axis that most nearly points at the camera. */
export function toggleSection(editor: Editor): void {
  if (editor.state.section) return editor.set({ section: null })
  const sight = editor.viewpoint.camera.getWorldDirection(new Vector3())
  cutAcross(
    editor,
    AXES.reduce((best, axis) => (Math.abs(sight[axis]) > Math.abs(sight[best]) ? axis : best)),
  )
}

export function changeSection(editor: Editor, change: Partial<Section>): void {
  const { section } = editor.state
  if (section) editor.set({ section: { ...section, ...change } })
}

/** The plane stays where it is, unless it has left the scene or would take away all of the things that are `added`. */
export function fitSection(editor: Editor, added: readonly string[]): void {
  const { doc, section } = editor.state
  if (!section) return
  const { axis, position } = section
  const [bounds, fresh] = [sceneBounds(doc), boxOf(doc, added)]
  const isLost = fresh && isCutAway(section, fresh.min) && isCutAway(section, fresh.max)
  const wasEmpty = section.bounds.min.equals(section.bounds.max)
  const isOutside = wasEmpty || position < bounds.min[axis] || position > bounds.max[axis]
  const middle = (isLost ? fresh : bounds).getCenter(new Vector3())[axis]
  changeSection(editor, { bounds, position: isLost || isOutside ? middle : position })
}
