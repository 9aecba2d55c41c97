import type { Object3D } from 'three'
import { assertSize, MAX_FILE_BYTES } from '../limits.ts'
import { dropEmptyTextures, isDrawable } from './drawables.ts'
import { extensionOf } from './paths.ts'
import { SideFiles } from './SideFiles.ts'
import { snapshot } from './snapshot.ts'
import type { Identity, Model, Source } from './Thing.ts'

function prepare(root: Object3D): void {
  let vertices = 0
  root.traverse((object) => {
    // A file's lamps would light every other thing too. Their children stay.
    if ('isLight' in object) Object.assign(object, { intensity: 0 })
    if (!isDrawable(object)) return
    object.castShadow = object.receiveShadow = true
    dropEmptyTextures(object)
    const { geometry } = object
    if (!geometry.attributes.position?.count) return
    vertices += geometry.attributes.position.count
    if (!geometry.boundingBox) geometry.computeBoundingBox()
    if (!Number.isFinite(geometry.boundingBox!.min.distanceTo(geometry.boundingBox!.max))) {
      throw new Error('It has a vertex that is not a number, or a face whose vertex does not exist.')
    }
  })
  if (vertices === 0) throw new Error('It holds no geometry.')
}

/** Reads a glTF, GLB or OBJ file, and keeps only the side files that it uses. */
export async function loadModel(identity: Identity, source: Source): Promise<Model> {
  const { entry } = source
  const file = source.files.get(entry)!
  assertSize('It', file.size, MAX_FILE_BYTES)
  const sideFiles = new SideFiles(source)
  const read =
    extensionOf(entry) === 'obj' ? (await import('./readObj.ts')).readObj : (await import('./readGltf.ts')).readGltf
  const { root, parts, clips } = await read(file, sideFiles).finally(() => sideFiles.finish())
  prepare(root)
  const files = await snapshot([...source.files].filter(([path, blob]) => path === entry || sideFiles.used.has(blob)))
  return { kind: 'model', ...identity, entry, files, root, parts, clips, missing: [...sideFiles.missing] }
}
