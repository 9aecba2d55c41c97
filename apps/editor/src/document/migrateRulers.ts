import type { Mesh, Object3D } from 'three'
import { isDrawable } from '../things/drawables.ts'
import type { Measurement, RulerEnd } from './Doc.ts'

/** The objects of some parts, by their full ids. */
export type PartObjects = ReadonlyMap<string, Object3D>

/** A `face` counts only meshes, and those of nested parts too. An anchor counts all that its part itself draws. */
function migrateAnchor(end: RulerEnd, parts: PartObjects): RulerEnd {
  const { face, ...anchor } = end
  const part = parts.get(anchor.id)
  if (!face || !part) return end
  const { vertices, weights } = face
  const mesh = part.getObjectsByProperty('isMesh', true)[face.mesh] as Mesh | undefined
  const count = mesh?.geometry.attributes.position?.count ?? 0
  // A damaged document may name any numbers.
  if (!mesh || !vertices.every((vertex) => Number.isInteger(vertex) && vertex >= 0 && vertex < count)) return anchor
  const ids = new Map(Array.from(parts, ([id, object]) => [object, id]))
  const ownerOf = (object: Object3D): Object3D => (ids.has(object) ? object : ownerOf(object.parent!))
  const owner = ownerOf(mesh)
  const own: Object3D[] = []
  owner.traverse((object) => isDrawable(object) && ownerOf(object) === owner && own.push(object))
  return { ...anchor, id: ids.get(owner)!, object: own.indexOf(mesh), vertices, weights }
}

/** Turns each `face` of version 2 that is on one of these parts into the library's anchor. */
export function migrateRulers(measurements: readonly Measurement[], parts: PartObjects): Measurement[] {
  return measurements.map(({ from, to }) => ({ from: migrateAnchor(from, parts), to: migrateAnchor(to, parts) }))
}
