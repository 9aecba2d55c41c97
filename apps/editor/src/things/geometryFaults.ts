import type { BufferGeometry, Object3D } from 'three'
import { isDrawable } from './drawables.ts'

export const BAD_VERTEX = 'It has a vertex that is not a number, or a face whose vertex does not exist.'

function isSound({ attributes: { position }, morphAttributes, index }: BufferGeometry): boolean {
  if (!position) return true
  for (const points of [position, ...(morphAttributes.position ?? [])]) {
    for (let at = 0; at < points.count; at++) {
      if (!Number.isFinite(points.getX(at) + points.getY(at) + points.getZ(at))) return false
    }
  }
  return !index?.array.some((vertex) => vertex >= position.count)
}

/** Reads every vertex, since a glTF's bounds are only what the file claims. */
export function geometryFaults(root: Object3D): string[] {
  const geometries = new Set<BufferGeometry>()
  root.traverse((object) => void (isDrawable(object) && geometries.add(object.geometry)))
  return [...geometries].every(isSound) ? [] : [BAD_VERTEX]
}
