import { boundsOf, frameSelection } from 'react-three-pickable'
import { MathUtils, Sphere, Vector3 } from 'three'
import type { Editor } from '../state/Editor.ts'
import { isShown, objectOf, selectedIds } from './objects.ts'
import { isCutAway } from './section.ts'
import { shownBounds } from './shownBounds.ts'

/** The topic of a note on why something would not be seen. */
export const UNSEEN = 'unseen'
/** Keeps what is framed clear of the toolbars. */
const MARGIN = 1.25
/** As a part of the view's height. Anything smaller is a speck. */
const LEAST_SIZE = 0.02

/** Frames the selection, or everything when there is none. If none of that would show, it says why instead. */
export function frame(editor: Editor): void {
  const { doc, section } = editor.state
  const selected = selectedIds(doc)
  const ids = selected.length > 0 ? selected : doc.things.map(({ id }) => id)
  const subject = selected.length > 0 ? 'The selection' : 'Everything'
  const box = shownBounds(doc, ids)
  if (!box && boundsOf(doc.picking, ids))
    return editor.notify({ topic: UNSEEN, tone: 'note', text: `${subject} is hidden, so there is nothing to frame.` })
  if (box && section && isCutAway(section, box)) {
    const run = (): void => {
      editor.set({ section: null })
      frame(editor)
    }
    const text = `${subject} is cut away by the section plane.`
    return editor.notify({ topic: UNSEEN, tone: 'note', text, actions: [{ label: 'End the section', run }] })
  }
  editor.dismiss(UNSEEN)
  frameSelection(doc.picking, { margin: MARGIN })
}

function isInView({ doc, viewpoint: { camera } }: Editor, id: string): boolean {
  const sphere = boundsOf(doc.picking, id)?.getBoundingSphere(new Sphere())
  if (!sphere) return false
  // By angles, since the camera's depth range is fitted only in the next frame.
  const towards = sphere.center.sub(camera.position)
  const halfSize = Math.asin(Math.min(1, sphere.radius / towards.length()))
  const halfView = MathUtils.degToRad(camera.getEffectiveFOV() / 2) * Math.min(1, camera.aspect)
  const offCentre = towards.angleTo(camera.getWorldDirection(new Vector3()))
  return halfSize > LEAST_SIZE * halfView && offCentre < halfView + halfSize / 2
}

/** Frames everything if the camera looks at none of it. */
export function keepInView(editor: Editor): void {
  const { doc } = editor
  const ids = (doc.isolated.length > 0 ? doc.isolated : doc.things.map(({ id }) => id)).filter((id) => isShown(doc, id))
  // What has not mounted yet has just been brought back, with the view that it had.
  const canJudge = ids.length > 0 && doc.things.every(({ id }) => objectOf(doc, id))
  if (canJudge && !ids.some((id) => isInView(editor, id))) frameSelection(doc.picking, { of: ids, margin: MARGIN })
}
