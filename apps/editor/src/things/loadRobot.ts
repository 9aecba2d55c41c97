import {
  createFileResolver,
  parseUrdf,
  type UrdfGeometry,
  type UrdfResolver,
  type UrdfRobot,
} from 'react-three-pickable/urdf'
import { assertSize, MAX_FILE_BYTES } from '../limits.ts'
import { causeOf, urdfInWords } from '../messages.ts'
import { extensionOf } from './paths.ts'
import { snapshot } from './snapshot.ts'
import type { Identity, Robot, Source } from './Thing.ts'

/** What a mesh may name in turn, which is not known until that mesh is read. */
const SIDE_FILE = /\.(png|jpe?g|webp|avif|gif|bmp|tga|ktx2|mtl|bin)$/i
/** A Collada file names its up axis near its start. */
const HEAD_BYTES = 16_384

function meshPathsOf(shapes: readonly { geometry: UrdfGeometry }[]): string[] {
  return shapes.flatMap(({ geometry }) => (geometry.type === 'mesh' ? geometry.filename : []))
}

/** Whether `meshUpAxis="file"` would turn it. glTF is Y up, and so is Collada that does not say. */
async function isTurnable(path: string, resolve: UrdfResolver): Promise<boolean> {
  const [file, extension] = [resolve(path), extensionOf(path)]
  if (!(file instanceof Blob)) return false
  if (extension === 'dae') return !/<up_axis>\s*Z_UP/i.test(await file.slice(0, HEAD_BYTES).text())
  return extension === 'gltf' || extension === 'glb'
}

function parse(xml: string): UrdfRobot {
  try {
    return parseUrdf(xml)
  } catch (cause) {
    throw new Error(urdfInWords(causeOf(cause)), { cause })
  }
}

/** Checks a description and keeps the files that it may need. Its meshes load once it is in the scene. */
export async function loadRobot(identity: Identity, source: Source): Promise<Robot> {
  const { entry } = source
  const file = source.files.get(entry)!
  assertSize('It', file.size, MAX_FILE_BYTES)
  const xml = await file.text()
  const { links, joints, root, warnings } = parse(xml)
  const visuals = links.flatMap((link) => link.visuals)
  const collisions = links.flatMap((link) => link.collisions)
  const visualPaths = [...meshPathsOf(visuals), ...visuals.flatMap(({ material }) => material.texture ?? [])]
  const paths = [...visualPaths, ...meshPathsOf(collisions)]
  const named = new Set(paths.map(createFileResolver(source.files, entry)))
  const files = await snapshot(
    [...source.files].filter(([path, blob]) => path === entry || named.has(blob) || SIDE_FILE.test(path)),
  )
  const resolve = createFileResolver(files, entry)
  const turnable = await Promise.all(meshPathsOf(visuals).map((path) => isTurnable(path, resolve)))
  const missingOf = (wanted: string[]): string[] => [...new Set(wanted)].filter((path) => !resolve(path))
  const parts = new Set(joints.map(({ name }) => name))
  parts.add(parts.has(root) ? `${root}:link` : root)
  return {
    kind: 'robot',
    ...identity,
    entry,
    files,
    xml,
    resolve,
    parts,
    warnings,
    visualCount: visuals.length,
    turnableCount: turnable.filter(Boolean).length,
    hasCollisions: collisions.length > 0,
    missing: { visual: missingOf(visualPaths), collision: missingOf(meshPathsOf(collisions)) },
    stuckJoints: joints.flatMap(({ name, limits, mimic }) => (limits && !mimic && limits[0] === limits[1] ? name : [])),
  }
}
