import * as v from 'valibot'
import type { View } from '../document/Doc.ts'
import { viewSchema } from '../document/manifest.ts'
import type { StoredArchive } from './StoredArchive.ts'

const schema = v.pipe(v.string(), v.parseJson(), v.object({ revision: v.optional(v.string()), view: viewSchema }))

/**
 * Where the camera has gone since the document was stored. It is kept apart, so that looking round in one tab is no
 * conflict for another, and in localStorage, which can still be written while the page closes.
 */
export class StoredView {
  private readonly key: string
  private readonly archive: StoredArchive

  constructor(archive: StoredArchive) {
    this.key = `${archive.name}/view`
    this.archive = archive
  }

  read(): View | undefined {
    try {
      const { revision, view } = v.parse(schema, localStorage.getItem(this.key))
      return revision === this.archive.revision ? view : undefined
    } catch {
      return undefined
    }
  }

  write(view: View): void {
    try {
      localStorage.setItem(this.key, JSON.stringify({ revision: this.archive.revision, view }))
    } catch {
      // The next edit stores the camera with the document, and reports storage that is full or blocked.
    }
  }
}
