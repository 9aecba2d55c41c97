import { Box3, Plane, Vector3 } from 'three'
import type { Doc } from '../document/Doc.ts'
import type { Editor } from '../state/Editor.ts'
import type { Viewpoint } from '../state/Viewpoint.ts'
import type { Axis, Section } from '../state/ViewState.ts'
import { selectedIds } from './objects.ts'
import { shownBounds } from './shownBounds.ts'

export const AXES: readonly Axis[] = ['x', 'y', 'z']

function sceneBounds(doc: Doc): Box3 {
  return shownBounds(doc) ?? new Box3(new Vector3(), new Vector3())
}

/** Its normal points to the side that stays. */
export function planeOf({ axis, position, isFlipped }: Section): Plane {
  const sign = isFlipped ? 1 : -1
  return new Plane(new Vector3().setComponent(AXES.indexOf(axis), sign), -sign * position)
}

/** Whether the plane takes away all of a box. */
export function isCutAway({ axis, position, isFlipped }: Section, { min, max }: Box3): boolean {
  return isFlipped ? max[axis] <= position && min[axis] < position : min[axis] >= position && max[axis] > position
}

/** As much of the bounds as is round what the camera looks at, so that a small part of a large scene gets fine steps. */
export function reachOf(bounds: Box3, { target, distance }: Viewpoint): Box3 {
  const near = new Box3(target.clone(), target.clone()).expandByScalar(distance).intersect(bounds)
  return near.isEmpty() ? bounds.clone() : near
}

/** Cuts through the middle of the selection, else of what is shown, and takes away the side that the camera is on. */
export function cutAcross(editor: Editor, axis: Axis): void {
  const { doc, viewpoint, state } = editor
  const bounds = sceneBounds(doc)
  const position = (shownBounds(doc, selectedIds(doc)) ?? reachOf(bounds, viewpoint)).getCenter(new Vector3())[axis]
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
  const [bounds, fresh] = [sceneBounds(doc), shownBounds(doc, added)]
  const isLost = fresh && isCutAway(section, fresh)
  const wasEmpty = section.bounds.min.equals(section.bounds.max)
  const isOutside = wasEmpty || position < bounds.min[axis] || position > bounds.max[axis]
  const middle = (isLost ? fresh : bounds).getCenter(new Vector3())[axis]
  changeSection(editor, { bounds, position: isLost || isOutside ? middle : position })
}
