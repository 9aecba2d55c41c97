import type { Object3D, PointsMaterial } from 'three'
import { assertSize, MAX_FILE_BYTES } from '../limits.ts'
import { dropEmptyTextures, isDrawable, materialsOf, showBothSides } from './drawables.ts'
import { BAD_VERTEX, geometryFaults } from './geometryFaults.ts'
import { clearGlass } from './glass.ts'
import { extensionOf } from './paths.ts'
import { SideFiles } from './SideFiles.ts'
import { snapshot } from './snapshot.ts'
import type { Identity, Model, Source } from './Thing.ts'

/** In pixels. A point of one is hard to see and to hit. */
const POINT_SIZE = 3

function prepare(root: Object3D): void {
  let vertices = 0
  root.traverse((object) => {
    // A file's lamps would light every other thing too. Their children stay.
    if ('isLight' in object) Object.assign(object, { intensity: 0 })
    if (!isDrawable(object)) return
    object.castShadow = object.receiveShadow = true
    dropEmptyTextures(object)
    if ('isPoints' in object) for (const material of materialsOf(object)) (material as PointsMaterial).size = POINT_SIZE
    const { geometry } = object
    if (!geometry.attributes.position?.count) return
    vertices += geometry.attributes.position.count
    if (!geometry.boundingBox) geometry.computeBoundingBox()
    if (!Number.isFinite(geometry.boundingBox!.min.distanceTo(geometry.boundingBox!.max))) {
      throw new Error(BAD_VERTEX)
    }
  })
  if (vertices === 0) throw new Error('It holds no geometry.')
  showBothSides(root)
  clearGlass(root)
}

/**
 * Reads a glTF, GLB or OBJ file, and keeps only the side files that it uses. Stored documents open through this, so
 * a new check adds to `faults` and does not throw.
 */
export async function loadModel(identity: Identity, source: Source): Promise<Model> {
  const { entry } = source
  const file = source.files.get(entry)!
  assertSize('It', file.size, MAX_FILE_BYTES)
  const sideFiles = new SideFiles(source)
  const read =
    extensionOf(entry) === 'obj' ? (await import('./readObj.ts')).readObj : (await import('./readGltf.ts')).readGltf
  const model = await read(file, sideFiles).finally(() => sideFiles.finish())
  prepare(model.root)
  const files = await snapshot([...source.files].filter(([path, blob]) => path === entry || sideFiles.used.has(blob)))
  return {
    kind: 'model',
    ...identity,
    entry,
    files,
    ...model,
    missing: [...sideFiles.missing],
    unreadable: [...model.unreadable, ...sideFiles.unreadable],
    faults: [...model.faults, ...geometryFaults(model.root)],
  }
}
