import { createFileResolver, type UrdfResolver } from 'react-three-pickable/urdf'
import { LoadingManager } from 'three'
import { assertSize, MAX_FILE_BYTES } from '../limits.ts'
import type { Source } from './Thing.ts'

/** Fails to load as anything, with no request. */
const NOTHING = 'data:,'

/** Answers a loader's requests from the files that came with a model, and never from the network. */
export class SideFiles {
  readonly manager: LoadingManager = new LoadingManager()
  readonly used: Set<Blob> = new Set()
  readonly missing: Set<string> = new Set()
  /** Found, but a loader failed on them. */
  readonly unreadable: Set<string> = new Set()
  private readonly resolve: UrdfResolver
  private readonly pathsByUrl = new Map<string, string>()

  constructor({ entry, files }: Source) {
    this.resolve = createFileResolver(files, entry)
    this.manager.setURLModifier((path) => (/^(data|blob):/.test(path) ? path : this.urlOf(path)))
    this.manager.onError = (url) => void (this.pathsByUrl.has(url) && this.unreadable.add(this.pathsByUrl.get(url)!))
    // Holds the manager open until `finish`.
    this.manager.itemStart('')
  }

  find(path: string): Blob | null {
    const file = this.resolve(path)
    if (!(file instanceof Blob)) {
      this.missing.add(path)
      return null
    }
    assertSize(path, file.size, MAX_FILE_BYTES)
    this.used.add(file)
    return file
  }

  /** Waits for the images that a loader has started on. */
  async finish(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.manager.onLoad = resolve
      this.manager.itemEnd('')
    })
    for (const url of this.pathsByUrl.keys()) URL.revokeObjectURL(url)
  }

  private urlOf(path: string): string {
    const file = this.find(path)
    if (!file) return NOTHING
    const url = URL.createObjectURL(file)
    this.pathsByUrl.set(url, path)
    return url
  }
}
