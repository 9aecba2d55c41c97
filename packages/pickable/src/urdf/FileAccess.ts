import { LoadingManager } from 'three'
import { MAX_MESH_BYTES } from './limits.ts'
import type { UrdfResolver } from './resolvers.ts'

const NOT_FOUND = 'The resolver found no such file.'
/** A URL that no loader can read, and that makes no request. */
const NOTHING = 'data:,'

export interface FileAccessOptions {
  resolve: UrdfResolver
  signal: AbortSignal
  onMissing: (path: string, cause: unknown) => void
}

/**
 * Reads one mesh or texture, and the files that it names, through the resolver. three's loaders reach it by `manager`.
 */
export class FileAccess {
  readonly manager: LoadingManager = new LoadingManager()
  private readonly options: FileAccessOptions
  private readonly objectUrls: string[] = []

  constructor(options: FileAccessOptions) {
    this.options = options
    const pathOfUrl = new Map<string, string>()
    this.manager.setURLModifier((path) => {
      if (/^(data|blob):/.test(path)) return path
      const url = this.urlOf(path)
      if (url !== NOTHING) pathOfUrl.set(url, path)
      return url
    })
    this.manager.onError = (url) => {
      if (pathOfUrl.has(url)) options.onMissing(pathOfUrl.get(url)!, new Error('It could not be loaded.'))
    }
    // Holds the manager open until `finish`.
    this.manager.itemStart('')
  }

  async read(path: string): Promise<Blob> {
    const source = this.options.resolve(path)
    if (source == null) throw new Error(NOT_FOUND)
    const blob = typeof source === 'string' ? await this.download(source) : source
    if (blob.size > MAX_MESH_BYTES) throw new Error(`It has ${blob.size} bytes, and the limit is ${MAX_MESH_BYTES}.`)
    return blob
  }

  /** For a file that the mesh can do without. */
  async readOptional(path: string): Promise<Blob | null> {
    try {
      return await this.read(path)
    } catch (cause) {
      this.options.onMissing(path, cause)
      return null
    }
  }

  /** Waits for the images that loaders have started on. */
  async finish(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.manager.onLoad = resolve
      this.manager.itemEnd('')
    })
    for (const url of this.objectUrls) URL.revokeObjectURL(url)
  }

  private async download(url: string): Promise<Blob> {
    const response = await fetch(url, { signal: this.options.signal })
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`)
    // The server of a single-page app answers every unknown path with that page.
    if (response.headers.get('content-type')?.startsWith('text/html')) throw new Error(`${url} is a web page.`)
    return response.blob()
  }

  private urlOf(path: string): string {
    const source = this.options.resolve(path)
    if (typeof source === 'string') return source
    if (source == null) {
      this.options.onMissing(path, new Error(NOT_FOUND))
      return NOTHING
    }
    this.objectUrls.push(URL.createObjectURL(source))
    return this.objectUrls.at(-1)!
  }
}
