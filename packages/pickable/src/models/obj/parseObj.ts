import { Group } from 'three'
import type { Object3D } from 'three'
import { ELEMENT_KINDS, ObjStatements } from './ObjStatements.ts'

/**
 * Reads an OBJ file with three's `OBJLoader`, which alone would fill a concave face outside its outline, and drop the
 * faces of an object that also has a line or a point. Such lines and points become children of the object's mesh.
 */
export function parseObj(text: string, loader: { parse(text: string): Group }): Group {
  const statements = new ObjStatements(text)
  // Vertices alone are a point cloud.
  if (statements.kinds.size === 0) return loader.parse(statements.textOf(undefined))

  // The loader gives each object one kind of element, so it reads the file once for each kind.
  const objects = new Map<number, Object3D>()
  for (const kind of ELEMENT_KINDS) {
    if (!statements.kinds.has(kind)) continue
    for (const drawn of loader.parse(statements.textOf(kind)).children) {
      const index = Number(drawn.name)
      const object = objects.get(index)
      drawn.name = object ? '' : (statements.names[index] ?? '')
      // Spares `add` a search through the loader's group, which would also shorten this loop.
      drawn.parent = null
      if (object) object.add(drawn)
      else objects.set(index, drawn)
    }
  }
  const root = new Group()
  for (const [, object] of [...objects].sort(([a], [b]) => a - b)) root.add(object)
  return root
}
