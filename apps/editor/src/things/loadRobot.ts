import { createFileResolver, parseUrdf, type UrdfRobot } from 'react-three-pickable/urdf'
import { assertSize, MAX_FILE_BYTES } from '../limits.ts'
import { snapshot } from './snapshot.ts'
import type { Identity, Robot, Source } from './Thing.ts'

/** What a mesh may name in turn, which is not known until that mesh is read. */
const SIDE_FILE = /\.(png|jpe?g|webp|avif|gif|bmp|tga|mtl|bin)$/i

function pathsNamedBy({ links }: UrdfRobot): string[] {
  return links
    .flatMap(({ visuals }) => visuals)
    .flatMap(({ geometry, material }) => [geometry.type === 'mesh' ? geometry.filename : '', material.texture ?? ''])
    .filter(Boolean)
}

/** Checks a description and keeps the files that it may need. Its meshes load once it is in the scene. */
export async function loadRobot(identity: Identity, source: Source): Promise<Robot> {
  const { entry } = source
  const file = source.files.get(entry)!
  assertSize('It', file.size, MAX_FILE_BYTES)
  const xml = await file.text()
  const robot = parseUrdf(xml)
  const named = new Set(pathsNamedBy(robot).map(createFileResolver(source.files, entry)))
  const files = await snapshot(
    [...source.files].filter(([path, blob]) => path === entry || named.has(blob) || SIDE_FILE.test(path)),
  )
  const parts = new Set(robot.joints.map(({ name }) => name))
  parts.add(parts.has(robot.root) ? `${robot.root}:link` : robot.root)
  return { kind: 'robot', ...identity, entry, files, xml, resolve: createFileResolver(files, entry), parts }
}
