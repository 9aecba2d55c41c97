import { VoxelGrid } from 'react-three-pickable/voxels'
import { about, causeOf } from '../messages.ts'
import { loadModel } from '../things/loadModel.ts'
import { loadRobot } from '../things/loadRobot.ts'
import { withoutCoordinate, type Files, type Thing } from '../things/Thing.ts'
import { voxelPatch } from '../things/voxelPatch.ts'
import { emptyDoc, hasId, type Doc, type View } from './Doc.ts'
import { MANIFEST, parseManifest, type Manifest, type SavedThing } from './manifest.ts'
import { migrateRulers, type PartObjects } from './migrateRulers.ts'

export interface OpenedDocument {
  doc: Doc
  view: View
}

function entryOf(archive: Files, name: string): Blob {
  const entry = archive.get(name)
  if (!entry) throw new Error(`It lacks ${name}.`)
  return entry
}

async function jsonOf(archive: Files, name: string): Promise<unknown> {
  const text = await entryOf(archive, name).text()
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error(`Its ${name} is not valid JSON: ${causeOf(cause)}`, { cause })
  }
}

async function readThing(archive: Files, saved: SavedThing): Promise<Thing> {
  const identity = { id: saved.id, name: saved.name }
  if (saved.kind === 'voxels') {
    const grid = VoxelGrid.fromJSON(await jsonOf(archive, saved.grid))
    return { ...voxelPatch(identity, grid, saved.palette), plate: saved.plate }
  }
  const files = new Map(saved.files.map(({ path, stored }) => [path, entryOf(archive, stored)]))
  entryOf(files, saved.entry)
  const source = { entry: saved.entry, files }
  if (saved.kind === 'model') return loadModel(identity, source)
  return { ...(await loadRobot(identity, source)), meshUpAxis: saved.meshUpAxis, shapes: saved.shapes }
}

function assertUnique(kind: string, names: readonly string[]): void {
  const seen = new Set<string>()
  for (const name of names) {
    if (seen.has(name)) throw new Error(`It has the ${kind} "${name}" twice.`)
    seen.add(name)
  }
}

function assertKnownIds(things: readonly Thing[], manifest: Manifest): void {
  const { placements, hidden, isolated, measurements, pose } = manifest
  const anchors = measurements.flatMap(({ from, to }) => [from, to])
  const ids = [...[...placements, ...anchors].map(({ id }) => id), ...hidden, ...isolated]
  const isKnown = (id: string): boolean => hasId({ things }, id)
  const unknown =
    ids.find((id) => !isKnown(id)) ?? Object.keys(pose).find((key) => !isKnown(key) && !isKnown(withoutCoordinate(key)))
  if (unknown !== undefined) throw new Error(`It refers to the part "${unknown}", which it does not have.`)
}

function modelPartsOf(things: readonly Thing[]): PartObjects {
  const models = things.filter((thing) => thing.kind === 'model')
  return new Map(
    models.flatMap(({ id, parts }) => Array.from(parts, ([key, { object }]) => [`${id}/${key}`, object] as const)),
  )
}

/** Builds a whole new document or throws, so the open one is never half replaced. */
export async function readDocument(archive: Files, onProgress?: (share: number) => void): Promise<OpenedDocument> {
  const manifest = parseManifest(await jsonOf(archive, MANIFEST))
  assertUnique(
    'id',
    manifest.things.map(({ id }) => id),
  )
  // Otherwise a small file could have one large entry loaded any number of times.
  assertUnique(
    'file',
    manifest.things.flatMap((thing) =>
      thing.kind === 'voxels' ? thing.grid : thing.files.map(({ stored }) => stored),
    ),
  )
  const things: Thing[] = []
  for (const saved of manifest.things) {
    onProgress?.(things.length / manifest.things.length)
    things.push(await about(saved.name, () => readThing(archive, saved)))
  }
  assertKnownIds(things, manifest)
  const { pose, hidden, isolated, view } = manifest
  const measurements = migrateRulers(manifest.measurements, modelPartsOf(things))
  const placements = new Map(manifest.placements.map(({ id, ...placement }) => [id, placement]))
  return { doc: { ...emptyDoc(pose), things, placements, hidden: new Set(hidden), isolated, measurements }, view }
}
