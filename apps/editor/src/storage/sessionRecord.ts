import * as v from 'valibot'
import { thingOf, type Doc } from '../document/Doc.ts'
import { hasUnsavedChanges, markSaved } from '../document/unsaved.ts'
import type { Editor } from '../state/Editor.ts'
import type { Files } from '../things/Thing.ts'

/** What the browser keeps beside a document, and its file has no use for. */
const RECORD = 'session.json'

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.string(),
    isSaved: v.boolean(),
    arriving: v.array(v.string()),
    floors: v.optional(v.array(v.object({ id: v.string(), height: v.number() })), []),
  }),
)
type SessionRecord = v.InferOutput<typeof schema>

/** For a document that was stored without one. */
const UNKNOWN: SessionRecord = { name: '', isSaved: false, arriving: [], floors: [] }

export function withSessionRecord(archive: Files, { doc, arriving, floors }: Editor): Files {
  const record: SessionRecord = {
    name: doc.name,
    isSaved: !hasUnsavedChanges(doc),
    arriving: doc.things.filter((thing) => arriving.has(thing)).map(({ id }) => id),
    floors: doc.things
      .filter((thing) => floors.has(thing))
      .map((thing) => ({ id: thing.id, height: floors.get(thing)! })),
  }
  return new Map(archive).set(RECORD, new Blob([JSON.stringify(record)]))
}

/** Gives a restored document its name, and lets the imports that were still loading find their places. */
export async function applySessionRecord(archive: Files, editor: Editor, doc: Doc): Promise<Doc> {
  const { name, isSaved, arriving, floors } = v.parse(v.fallback(schema, UNKNOWN), await archive.get(RECORD)?.text())
  if (isSaved) markSaved(doc)
  for (const thing of doc.things) if (arriving.includes(thing.id)) editor.arriving.add(thing)
  for (const { id, height } of floors) {
    const thing = thingOf(doc, id)
    if (thing) editor.floors.set(thing, height)
  }
  return { ...doc, name }
}
