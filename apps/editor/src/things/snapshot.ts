import { assertFilesFit } from '../limits.ts'
import type { Files } from './Thing.ts'

/** Copies files into the page's own keeping: a `File` stops being readable once it changes on disk. */
export async function snapshot(files: Iterable<[string, Blob]>): Promise<Files> {
  const wanted = [...files]
  assertFilesFit(wanted)
  const copies = new Map<string, Blob>()
  for (const [path, file] of wanted) copies.set(path, new Blob([await file.arrayBuffer()]))
  return copies
}
