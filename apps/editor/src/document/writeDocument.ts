import { assertFilesFit } from '../limits.ts'
import { fileNameOf } from '../things/paths.ts'
import type { Files, Thing } from '../things/Thing.ts'
import { thingOf, type Doc, type View } from './Doc.ts'
import { FORMAT, MANIFEST, versionFor, type Manifest, type SavedThing } from './manifest.ts'

const gridEntryOf = (id: string): string => `things/${id}/voxels.json`

/** Our own names unpack safely on any system, whatever the paths were. */
function fileEntryOf(id: string, path: string, index: number): string {
  return `things/${id}/${index}-${fileNameOf(path).replaceAll(/[^\w.-]/g, '_')}`
}

function describeThing(thing: Thing): SavedThing {
  const { id, name } = thing
  if (thing.kind === 'voxels') {
    const plate = thing.grid.count === 0 ? thing.plate : undefined
    return { kind: 'voxels', id, name, grid: gridEntryOf(id), palette: [...thing.palette], plate }
  }
  const files = Array.from(thing.files.keys(), (path, index) => ({ path, stored: fileEntryOf(id, path, index) }))
  const source = { id, name, entry: thing.entry, files }
  if (thing.kind === 'model') return { kind: 'model', ...source }
  return { kind: 'robot', ...source, meshUpAxis: thing.meshUpAxis, shapes: thing.shapes }
}

function entriesOf(thing: Thing): [string, Blob][] {
  if (thing.kind === 'voxels') return [[gridEntryOf(thing.id), new Blob([JSON.stringify(thing.grid)])]]
  return Array.from(thing.files, ([path, blob], index) => [fileEntryOf(thing.id, path, index), blob])
}

/** The manifest, but for the camera. */
export function describeDocument(doc: Doc): Omit<Manifest, 'view'> {
  const things = doc.things.map(describeThing)
  const placements = Array.from(doc.placements, ([id, placement]) => ({ id, ...placement }))
  const measurements = [...doc.measurements]
  return {
    format: FORMAT,
    version: versionFor({ things, placements, measurements }),
    things,
    placements,
    hidden: [...doc.hidden],
    isolated: [...doc.isolated],
    // The store keeps the pose of a deleted robot, for undo.
    pose: Object.fromEntries(Object.entries(doc.picking.getState().pose).filter(([key]) => thingOf(doc, key))),
    measurements,
  }
}

/** The document as named files: the entries of its zip, and the records in the browser's storage. */
export function writeDocument(doc: Doc, view: View): Files {
  const manifest: Manifest = { ...describeDocument(doc), view }
  const entries: [string, Blob][] = [
    [MANIFEST, new Blob([JSON.stringify(manifest, null, 2)])],
    ...doc.things.flatMap(entriesOf),
  ]
  assertFilesFit(entries)
  return new Map(entries)
}
