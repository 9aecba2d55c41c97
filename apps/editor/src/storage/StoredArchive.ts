import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { MathUtils } from 'three'
import type { Files } from '../things/Thing.ts'

interface Schema extends DBSchema {
  files: { key: string; value: Blob }
  meta: { key: 'revision'; value: string }
}

/** The stored document is not the one that this page last read or wrote. */
export class StorageConflict extends Error {}

/** One document in IndexedDB, a record for each file, so that an edit does not write the models again. */
export class StoredArchive {
  readonly name: string
  /** Of what this page last read or wrote. */
  revision: string | undefined
  private written: Files = new Map()

  constructor(name: string) {
    this.name = name
  }

  /** Empty when nothing is stored. */
  read(): Promise<Files> {
    return this.withDatabase(async (database) => {
      const transaction = database.transaction(['files', 'meta'])
      const files = transaction.objectStore('files')
      const [names, blobs, revision] = await Promise.all([
        files.getAllKeys(),
        files.getAll(),
        transaction.objectStore('meta').get('revision'),
      ])
      this.revision = revision
      return new Map(names.map((name, at) => [name, blobs[at]!]))
    })
  }

  /** All or nothing. Without `force`, it will not write over what another tab has stored. */
  write(archive: Files, force: boolean): Promise<void> {
    return this.withDatabase(async (database) => {
      const transaction = database.transaction(['files', 'meta'], 'readwrite')
      const [files, meta] = [transaction.objectStore('files'), transaction.objectStore('meta')]
      const revision = MathUtils.generateUUID()
      const fill = async (): Promise<void> => {
        const [found, names] = await Promise.all([meta.get('revision'), files.getAllKeys()])
        if (found !== undefined && found !== this.revision && !force) throw new StorageConflict()
        const kept: Files = found === this.revision ? this.written : new Map()
        const changed = [...archive].filter(([name, blob]) => kept.get(name) !== blob)
        const requests = [
          ...names.filter((name) => !archive.has(name)).map((name) => () => files.delete(name)),
          ...changed.map(
            ([name, blob]) =>
              () =>
                files.put(blob, name),
          ),
          () => meta.put(revision, 'revision'),
        ]
        // All at once, since each answer waits for a page that may be busy with meshes. Async, since one may throw.
        await Promise.all(requests.map(async (request) => request()))
      }
      const [filled, committed] = await Promise.allSettled([
        fill().catch((error: unknown) => {
          if (!transaction.error) transaction.abort()
          throw transaction.error ?? error
        }),
        transaction.done,
      ])
      if (filled.status === 'rejected') throw filled.reason
      if (committed.status === 'rejected') throw committed.reason
      this.revision = revision
      this.written = archive
    })
  }

  private async withDatabase<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const database = await openDB<Schema>(this.name, 1, {
      upgrade(created) {
        created.createObjectStore('files')
        created.createObjectStore('meta')
      },
    })
    return work(database).finally(() => database.close())
  }
}
