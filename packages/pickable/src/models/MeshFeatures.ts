import { NoColorSpace } from 'three'
import type { BufferGeometry, Texture } from 'three'
import { warn } from '../core/errors.ts'
import type { IndexByGeometry } from '../core/store/featuresOf.ts'
import type { IndexBy } from '../core/store/pickableOptions.ts'
import { chosenSet } from './featureSets.ts'
import type { FeatureSetChoice } from './featureSets.ts'
import type { FeatureIdSet, GltfParser, TextureInfo } from './gltf.ts'
import type { ModelNode } from './ModelNode.ts'

/** Turns `EXT_mesh_features` into an `indexBy`. The loader fetches no texture that only this extension names. */
export class MeshFeatures {
  private readonly parser: GltfParser | undefined
  private readonly onLoad: () => void
  /** By the JSON of what names them. `undefined` until one has loaded. */
  private readonly textures = new Map<string, Texture | undefined>()
  private readonly known = new Map<ModelNode, IndexBy | undefined>()
  private choice: FeatureSetChoice | undefined
  private pending = 0

  constructor(parser: GltfParser | undefined, onLoad: () => void) {
    this.parser = parser
    this.onLoad = onLoad
  }

  choose(choice: FeatureSetChoice | undefined): void {
    this.choice = choice
    this.known.clear()
  }

  /** The same object each time, until textures have loaded or another set is chosen. */
  indexByOf(node: ModelNode): IndexBy | undefined {
    if (!node.primitives.some(({ featureSets }) => featureSets.length > 0)) return undefined
    if (!this.known.has(node)) this.known.set(node, this.read(node))
    return this.known.get(node)
  }

  /** Frees the textures on the GPU. They can still be used again. */
  dispose(): void {
    for (const texture of this.textures.values()) texture?.dispose()
  }

  private read({ primitives }: ModelNode): IndexByGeometry | undefined {
    const byGeometry = new Map<BufferGeometry, Exclude<IndexBy, 'face'>>()
    const nullIndices = new Map<BufferGeometry, number>()
    for (const { drawable, featureSets } of primitives) {
      const featureIds = chosenSet(featureSets, this.choice)
      const source = featureIds && this.sourceOf(featureIds)
      if (!source) continue
      byGeometry.set(drawable.geometry, source)
      if (featureIds.nullFeatureId !== undefined) nullIndices.set(drawable.geometry, featureIds.nullFeatureId)
    }
    const [first] = byGeometry.values()
    return first && { ...first, byGeometry, nullIndices }
  }

  private sourceOf({ attribute, texture: info }: FeatureIdSet): Exclude<IndexBy, 'face'> | undefined {
    // The loader writes the names of attributes in lower case.
    if (attribute !== undefined) return { attribute: `_feature_id_${attribute}` }
    if (!info) return undefined
    const key = JSON.stringify(info)
    if (!this.textures.has(key)) void this.load(key, info)
    const texture = this.textures.get(key)
    return texture && { texture, channels: info.channels ?? [0] }
  }

  private async load(key: string, info: TextureInfo): Promise<void> {
    this.textures.set(key, undefined)
    if (!this.parser) {
      return warn('The features of this model are in a texture. Give <PickableModel> the whole glTF, not its scene.')
    }
    this.pending++
    try {
      // As for a material, so that `texCoord` and `KHR_texture_transform` apply.
      const loaded: { map?: Texture } = {}
      await this.parser.assignTexture(loaded, 'map', info)
      if (!loaded.map) throw new Error('Its image could not be read.')
      // The image may be a colour map too, whose sRGB would change the numbers.
      const texture = loaded.map.clone()
      texture.colorSpace = NoColorSpace
      this.textures.set(key, texture)
    } catch (error) {
      warn(`The feature id texture ${info.index} did not load, so the parts that use it are selected whole.`, error)
    }
    if (--this.pending > 0) return
    this.known.clear()
    this.onLoad()
  }
}
