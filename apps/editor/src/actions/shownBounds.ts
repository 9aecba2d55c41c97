import { boundsOf, listPickables } from 'react-three-pickable'
import { Box3, type Object3D } from 'three'
import type { Doc } from '../document/Doc.ts'
import { isDrawable } from '../things/drawables.ts'
import { isShown } from './objects.ts'

/** Adds what an object draws, without the parts in it. */
function addOwn(box: Box3, object: Object3D, parts: ReadonlySet<Object3D>): void {
  if (!object.visible) return
  if (isDrawable(object)) {
    if (!object.geometry.boundingBox) object.geometry.computeBoundingBox()
    object.updateWorldMatrix(true, false)
    box.union(object.geometry.boundingBox!.clone().applyMatrix4(object.matrixWorld))
  }
  for (const child of object.children) if (!parts.has(child)) addOwn(box, child, parts)
}

/** Round all that is neither hidden nor outside an isolation, or round as much of these parts. `null` if nothing is. */
export function shownBounds(doc: Doc, within: readonly string[] = doc.things.map(({ id }) => id)): Box3 | null {
  if (doc.hidden.size === 0 && doc.isolated.length === 0) return boundsOf(doc.picking, [...within])
  // Each parent comes before its children.
  const pickables = listPickables(doc.picking)
  const inside = new Set(within)
  for (const { id, parentId } of pickables) if (parentId && inside.has(parentId)) inside.add(id)
  const withHidden = new Set<string | null>()
  for (const { id, parentId } of pickables.toReversed())
    if (doc.hidden.has(id) || withHidden.has(id)) withHidden.add(parentId)

  const shown = pickables.filter(({ id }) => inside.has(id) && isShown(doc, id))
  const whole = new Set<string | null>(shown.map(({ id }) => id).filter((id) => !withHidden.has(id)))
  const outermost = shown.filter(({ id, parentId }) => whole.has(id) && !whole.has(parentId)).map(({ id }) => id)
  const box = boundsOf(doc.picking, outermost) ?? new Box3()
  const parts = new Set(pickables.map(({ object }) => object))
  for (const { id, object } of shown) if (!whole.has(id)) addOwn(box, object, parts)
  return box.isEmpty() ? null : box
}
