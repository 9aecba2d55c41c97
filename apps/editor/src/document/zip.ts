import { BlobReader, BlobWriter, ZipReader, ZipWriter, type FileEntry } from '@zip.js/zip.js'
import { assertFilesFit, assertSize, MAX_DOCUMENT_BYTES, MAX_FILES } from '../limits.ts'
import { causeOf } from '../messages.ts'
import type { Files } from '../things/Thing.ts'

/** The browser's own streams do the work, off the main thread. */
const OPTIONS = { useWebWorkers: false }

export async function zip(archive: Files, onProgress?: (share: number) => void): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter('application/zip'), OPTIONS)
  let done = 0
  for (const [name, blob] of archive) {
    onProgress?.(done++ / archive.size)
    await writer.add(name, new BlobReader(blob))
  }
  return writer.close()
}

async function entriesOf(file: Blob): Promise<FileEntry[]> {
  const entries: FileEntry[] = []
  try {
    for await (const entry of new ZipReader(new BlobReader(file), OPTIONS).getEntriesGenerator()) {
      if (!entry.directory && entries.push(entry) > MAX_FILES) break
    }
  } catch (cause) {
    throw new Error('It is not an editor document, or it is cut short.', { cause })
  }
  return entries
}

/** Checks the stated sizes before it unpacks anything. The reader refuses an entry that outgrows its stated size. */
export async function unzip(file: Blob): Promise<Files> {
  // Headers, and data that does not compress, make a zip a little larger than its contents.
  if (file.size > 1.01 * MAX_DOCUMENT_BYTES) assertSize('It', file.size, MAX_DOCUMENT_BYTES)
  const entries = await entriesOf(file)
  assertFilesFit(entries.map(({ filename, uncompressedSize }) => [filename, { size: uncompressedSize }]))
  const archive = new Map<string, Blob>()
  for (const entry of entries) {
    try {
      archive.set(entry.filename, await entry.getData(new BlobWriter(), { checkSignature: true }))
    } catch (cause) {
      throw new Error(`Its ${entry.filename} is damaged: ${causeOf(cause)}`, { cause })
    }
  }
  return archive
}
