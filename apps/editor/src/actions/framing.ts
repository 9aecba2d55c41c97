import { boundsOf, frameSelection } from 'react-three-pickable'
import { MathUtils, Sphere, Vector3 } from 'three'
import type { Editor } from '../state/Editor.ts'
import { isShown, objectOf } from './objects.ts'

/** Keeps what is framed clear of the toolbars. */
const MARGIN = 1.25
/** As a part of the view's height. Anything smaller is a speck. */
const LEAST_SIZE = 0.02

/** Frames the selection, or everything when there is none. */
export function frame({ doc }: Editor): void {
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
