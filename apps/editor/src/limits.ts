const MB = 1_000_000

/** Browsers cannot hold a longer text, and OBJ and glTF are read as one. */
export const MAX_FILE_BYTES: number = 500 * MB
/** For all the files of a document, unpacked. */
export const MAX_DOCUMENT_BYTES: number = 2000 * MB
export const MAX_FILES: number = 20_000
/** In one model. */
export const MAX_PARTS: number = 100_000
/** three walks a tree by recursion. */
export const MAX_DEPTH: number = 256
export const MAX_POSE_BYTES: number = 10 * MB
export const MAX_UNDO_STEPS: number = 500

export function assertSize(subject: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new Error(`${subject} has ${Math.ceil(bytes / MB)} MB, and the limit is ${limit / MB} MB.`)
}

export function assertCount(subject: string, count: number, unit: string, limit: number): void {
  if (count > limit) throw new Error(`${subject} has ${count} ${unit}, and the limit is ${limit}.`)
}

/** Checked on reading and on writing, so that whatever was saved opens again. */
export function assertFilesFit(files: readonly (readonly [name: string, { size: number }])[]): void {
  assertCount('The document', files.length, 'files', MAX_FILES)
  for (const [name, { size }] of files) assertSize(name, size, MAX_FILE_BYTES)
  const total = files.reduce((sum, [, { size }]) => sum + size, 0)
  assertSize('The document', total, MAX_DOCUMENT_BYTES)
}
