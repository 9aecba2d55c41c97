import { WebGLRenderer, type LoadingManager } from 'three'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { withoutNulls, type GltfJson } from './GltfJson.ts'

/** A stored document is read before the canvas exists, so a renderer of its own says which formats the GPU takes. */
function createKtx2Loader(): KTX2Loader {
  const renderer = new WebGLRenderer({ powerPreference: 'high-performance' })
  const loader = new KTX2Loader().detectSupport(renderer)
  renderer.dispose()
  renderer.forceContextLoss()
  return loader
}

/** A stored document may hold only the plain image of a texture that has both kinds. */
function preferPlainImages({ textures = [], extensionsRequired = [] }: GltfJson): void {
  if (extensionsRequired.includes('KHR_texture_basisu')) return
  for (const { source, extensions } of textures) if (source !== undefined) delete extensions?.KHR_texture_basisu
}

/** Draco, meshopt and KTX2. three's loaders find their decoders beside themselves, so the bundler ships them. */
export class Decoders {
  private readonly draco = new DRACOLoader()
  private ktx2: KTX2Loader | undefined

  addTo(loader: GLTFLoader): void {
    loader.setDRACOLoader(this.draco).setMeshoptDecoder(MeshoptDecoder).setKTX2Loader(this.ktx2For(loader.manager))
    loader.register(({ json }) => ({
      name: 'editor_plain_images',
      beforeRoot: async () => preferPlainImages(withoutNulls(json)),
    }))
  }

  /** Ends their workers. */
  dispose(): void {
    this.draco.dispose()
    this.ktx2?.dispose()
  }

  /** Images must come through the model's manager, which knows only the opened files, and the transcoder must not. */
  private ktx2For(manager: LoadingManager): KTX2Loader {
    const shared = (): KTX2Loader => (this.ktx2 ??= createKtx2Loader())
    const loader = new KTX2Loader(manager)
    loader.parse = (...args) => shared().parse(...args)
    loader.load = (path, onLoad, onProgress, onError) => {
      const url = manager.resolveURL(path)
      shared().load(url, onLoad, onProgress, (error) => {
        manager.itemError(url)
        onError?.(error)
      })
    }
    return loader
  }
}
