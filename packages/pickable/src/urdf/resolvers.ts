/**
 * Returns a file's URL or contents, or `null` if there is no such file. `path` is as written in the URDF; for a file
 * that a mesh names, such as a texture, it starts with the mesh's folder.
 */
export type UrdfResolver = (path: string) => string | Blob | null | undefined

const SCHEME = /^[a-z][\w+.-]*:/i

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/')
}

/** With its final slash, or empty. */
export function folderOf(path: string): string {
  const slashed = withSlashes(path)
  return slashed.slice(0, slashed.lastIndexOf('/') + 1)
}

function segmentsOf(path: string): string[] {
  const segments: string[] = []
  for (const segment of withSlashes(path).normalize('NFC').split('/')) {
    if (segment === '..') segments.pop()
    else if (segment !== '' && segment !== '.') segments.push(segment)
  }
  return segments
}

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  let count = 0
  while (count < a.length && a[count]!.toLowerCase() === b[count]?.toLowerCase()) count++
  return count
}

function sharedEnd(a: readonly string[], b: readonly string[]): number {
  return sharedStart([...a].reverse(), [...b].reverse())
}

/** The items that score highest. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score)
  const top = scores.reduce((a, b) => Math.max(a, b), 0)
  return items.filter((_, at) => scores[at] === top)
}

/**
 * Finds files in a set, such as a dropped folder, and never on the network. `urdfPath` is the URDF's own key.
 * Failing an exact match, it takes the one file whose path ends most like the wanted one, in any case.
 */
export function createFileResolver(files: ReadonlyMap<string, Blob>, urdfPath: string = ''): UrdfResolver {
  const entries = Array.from(files, ([path, blob]) => ({ segments: segmentsOf(path), blob }))
  const home = segmentsOf(folderOf(urdfPath))

  const find = (path: string): Blob | null => {
    const wanted = segmentsOf(SCHEME.test(path) ? path.replace(SCHEME, '') : `${folderOf(urdfPath)}${path}`)
    const namesakes = entries.filter(({ segments }) => sharedEnd(segments.slice(-1), wanted.slice(-1)) === 1)
    const exact = namesakes.find(({ segments }) => segments.join('/') === wanted.join('/'))
    if (exact) return exact.blob
    const alike = best(namesakes, ({ segments }) => sharedEnd(segments, wanted))
    const nearest = best(alike, ({ segments }) => sharedStart(segments, home))
    const found = best(nearest, ({ segments }) => Number(segments.at(-1) === wanted.at(-1)))
    return found.length === 1 ? found[0]!.blob : null
  }
  return (path) => find(path) ?? find(unescaped(path))
}

/**
 * Finds files on a server, from the URDF's own URL. `packages` gives the folder of each `package://` name. Any other
 * package is the folder of that name in `urdfUrl`, or else the one above the URDF's.
 */
export function createUrlResolver(urdfUrl: string, packages: Readonly<Record<string, string>> = {}): UrdfResolver {
  const home = folderOf(urdfUrl.replace(/[?#].*/, ''))
  return (written) => {
    const path = withSlashes(written)
    const [, name, rest] = /^package:\/\/+([^/]+)\/(.*)/i.exec(path) ?? []
    if (name === undefined) {
      if (SCHEME.test(path)) return /^https?:/i.test(path) ? path : null
      return path.startsWith('/') ? path : home + path
    }
    if (Object.hasOwn(packages, name)) return `${packages[name]!.replace(/\/$/, '')}/${rest}`
    const at = `/${home}`.lastIndexOf(`/${name}/`)
    return at < 0 ? `${home}../${rest}` : `${home.slice(0, at)}${name}/${rest}`
  }
}
