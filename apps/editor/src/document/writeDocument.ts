import { assertFilesFit } from '../limits.ts'
import { fileNameOf } from '../things/paths.ts'
import type { Files, Thing } from '../things/Thing.ts'
import { thingOf, type Doc, type View } from './Doc.ts'
import { FORMAT, MANIFEST, versionFor, type Manifest, type SavedThing } from './manifest.ts'

function writeThing(thing: Thing, archive: Map<string, Blob>): SavedThing {
  const { id, name } = thing
  if (thing.kind === 'voxels') {
    const grid = `things/${id}/voxels.json`
    archive.set(grid, new Blob([JSON.stringify(thing.grid)]))
    return { kind: 'voxels', id, name, grid, palette: [...thing.palette] }
  }
  const files = Array.from(thing.files, ([path, blob], index) => {
    // Our own names unpack safely on any system, whatever the paths were.
    const stored = `things/${id}/${index}-${fileNameOf(path).replaceAll(/[^\w.-]/g, '_')}`
    archive.set(stored, blob)
    return { path, stored }
  })
  return { kind: thing.kind, id, name, entry: thing.entry, files }
}

/** The document as named files: the entries of its zip, and the records in the browser's storage. */
export function writeDocument(doc: Doc, view: View): Files {
  const archive = new Map<string, Blob>()
  const placements = Array.from(doc.placements, ([id, placement]) => ({ id, ...placement }))
  const manifest: Manifest = {
    format: FORMAT,
    version: versionFor(placements),
    things: doc.things.map((thing) => writeThing(thing, archive)),
    placements,
    hidden: [...doc.hidden],
    isolated: [...doc.isolated],
    // The store keeps the pose of a deleted robot, for undo.
    pose: Object.fromEntries(Object.entries(doc.picking.getState().pose).filter(([key]) => thingOf(doc, key))),
    measurements: [...doc.measurements],
    view,
  }
  const entries: [string, Blob][] = [[MANIFEST, new Blob([JSON.stringify(manifest, null, 2)])], ...archive]
  assertFilesFit(entries)
  return new Map(entries)
}
