import { Group } from 'three'
import type { Object3D } from 'three'

export type UpAxis = 'x' | 'y' | 'z'

/** Which way is up in mesh files: `'z'` treats all as Z up, and `'file'` uses the up axis that each declares. */
export type UrdfMeshUpAxis = 'z' | 'file'

/** Puts a mesh in a group that turns its up axis to Z. */
export function turnedToZUp(object: Object3D, up: UpAxis = 'z'): Object3D {
  if (up === 'z') return object
  const turn = new Group().add(object)
  // In Collada's X_UP, right is -Y, so a quarter turn about Z makes it Y up first.
  turn.rotation.set(Math.PI / 2, 0, up === 'x' ? Math.PI / 2 : 0)
  return turn
}
