import type { Doc } from './Doc.ts'
import { describeDocument } from './writeDocument.ts'

/** All that an edit can change. An import's files never change, so their names stand for them. */
export function contentsOf(doc: Doc): string {
  const grids = doc.things.flatMap((thing) => (thing.kind === 'voxels' ? thing.grid : []))
  return JSON.stringify([describeDocument(doc), grids])
}

export function markSaved(doc: Doc): void {
  doc.saved.contents = contentsOf(doc)
}

/** Whether closing it would lose something that is in no file. */
export function hasUnsavedChanges(doc: Doc): boolean {
  return doc.things.length > 0 && (doc.saved.contents === null || doc.saved.contents !== contentsOf(doc))
}
