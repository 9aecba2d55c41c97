async function filesUnder(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))
    return [[entry.fullPath.slice(1), file]]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const found: [string, File][] = []
  // A reader gives a folder in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    if (batch.length === 0) return found
    found.push(...(await Promise.all(batch.map(filesUnder))).flat())
  }
}

/** Every dropped file, by relative path. Call it during the drop event: the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<Map<string, File>> {
  const found = Array.from(transfer.items, async (item): Promise<[string, File][]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    if (entry?.isDirectory) return filesUnder(entry)
    return file ? [[file.name, file]] : []
  })
  return new Map((await Promise.all(found)).flat())
}

/** The files of an `<input type="file" webkitdirectory>`, by relative path. */
export function chosenFiles(files: FileList): Map<string, File> {
  return new Map(Array.from(files, (file) => [file.webkitRelativePath || file.name, file]))
}
