export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

/** In lower case, without its dot. */
export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path)?.[1]!.toLowerCase() ?? ''
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/\.\w+$/, '')
}
