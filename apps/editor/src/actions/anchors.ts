import type { Hit } from 'react-three-pickable'
import { Mesh, SkinnedMesh, Vector3, type Object3D } from 'three'
import type { Anchor, AnchorFace, Doc } from '../document/Doc.ts'
import type { Triple } from '../document/Placement.ts'
import { isCutAway } from '../section/plane.ts'
import type { EditorState } from '../state/EditorState.ts'
import { isShown, objectOf } from './objects.ts'

function meshesIn(part: Object3D): Mesh[] {
  return part.getObjectsByProperty('isMesh', true) as Mesh[]
}

function faceAt(part: Object3D, { object, surface }: Hit): AnchorFace | undefined {
  const deforms = object instanceof SkinnedMesh || (object instanceof Mesh && object.morphTargetInfluences)
  if (!deforms || !surface || 'isInstancedMesh' in object) return undefined
  const { index } = object.geometry
  const vertices = [0, 1, 2].map((corner) => 3 * surface.faceIndex + corner).map((at) => index?.getX(at) ?? at)
  const mesh = meshesIn(part).indexOf(object)
  return mesh < 0 ? undefined : { mesh, vertices: vertices as Triple, weights: surface.barycoord.toArray() }
}

function pointOnFace(part: Object3D, { mesh: at, vertices, weights }: AnchorFace): Vector3 | undefined {
  const mesh = meshesIn(part)[at]
  const count = mesh?.geometry.attributes.position?.count ?? 0
  // A damaged document may name any numbers.
  if (!mesh || !vertices.every((vertex) => Number.isInteger(vertex) && vertex >= 0 && vertex < count)) return undefined
  const point = new Vector3()
  for (const [corner, vertex] of vertices.entries()) {
    point.addScaledVector(mesh.getVertexPosition(vertex, new Vector3()), weights[corner]!)
  }
  return mesh.localToWorld(point)
}

/** Fixes a hit's point to its part. */
export function anchorAt(doc: Doc, hit: Hit): Anchor | undefined {
  const part = objectOf(doc, hit.id)
  if (!part) return undefined
  const face = faceAt(part, hit)
  return { id: hit.id, point: part.worldToLocal(hit.point.clone()).toArray(), ...(face && { face }) }
}

/** Where an anchor is now, in the world. */
export function pointOf(doc: Doc, { id, point, face }: Anchor): Vector3 | undefined {
  const part = objectOf(doc, id)
  return part && ((face && pointOnFace(part, face)) ?? part.localToWorld(new Vector3(...point)))
}

/** The same, unless its part is hidden or the section plane has cut the point away. */
export function shownPointOf({ doc, section }: EditorState, anchor: Anchor): Vector3 | undefined {
  const point = isShown(doc, anchor.id) ? pointOf(doc, anchor) : undefined
  return point && !isCutAway(section, point) ? point : undefined
}
