import { SRGBColorSpace } from 'three'
import type { BufferGeometry, Object3D, Texture } from 'three'
import { isReadable } from '../attributes.ts'
import { isCap } from '../caps.ts'
import { isDrawable } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import type { IndexBy } from './pickableOptions.ts'
import type { PickableRecord, Registry } from './registry.ts'

// A feature is a part of a geometry that has a number of its own: a wall of a merged building, or one triangle.

export type Features = 'face' | { attribute: string } | { texture: Texture; uv: string; channels: readonly number[] }

/** For the primitives of a glTF node, which each say where their features are. The rest is that of the first. */
export type IndexByGeometry = Exclude<IndexBy, 'face'> & {
  byGeometry: ReadonlyMap<BufferGeometry, IndexBy>
  nullIndices: ReadonlyMap<BufferGeometry, number>
}

/** The index that marks where the object has no feature, if it has such an index. */
export function nullIndexOf({ geometry }: Drawable, indexBy: IndexBy | undefined): number | undefined {
  return (indexBy as Partial<IndexByGeometry> | undefined)?.nullIndices?.get(geometry)
}

/** A Pickable that cannot be selected follows the one that a click on it selects. */
export function indexByOf(registry: Registry, record: PickableRecord): IndexBy | undefined {
  const { indexBy, selectable } = record.options
  return indexBy ?? (selectable === false ? registry.selectableIn(registry.pathOf(record))?.options.indexBy : undefined)
}

const areChannels = (channels: readonly number[]): boolean =>
  channels.length >= 1 && channels.length <= 3 && channels.every((channel) => [0, 1, 2, 3].includes(channel))

/** `undefined` for an object that lacks what `indexBy` names. */
export function featuresOf(object: Drawable, indexBy: IndexBy | undefined): Features | undefined {
  if (!indexBy) return undefined
  const { geometry } = object
  const { byGeometry } = indexBy as Partial<IndexByGeometry>
  // A geometry that the app has put in place of the file's may still have the attribute.
  if (byGeometry?.has(geometry)) indexBy = byGeometry.get(geometry)
  else if (byGeometry && 'texture' in (indexBy as object)) return undefined
  if (indexBy === 'face') {
    const isSingle = !object.isInstancedMesh && !object.isBatchedMesh && !('isInstancedBufferGeometry' in geometry)
    return object.isMesh && isSingle && (!geometry.index || isReadable(geometry.index)) ? indexBy : undefined
  }
  const {
    attribute,
    texture,
    channels = [0],
  } = (indexBy ?? {}) as { attribute?: string; texture?: Texture; channels?: number[] }
  if (attribute !== undefined) return geometry.attributes[attribute]?.itemSize === 1 ? { attribute } : undefined
  if (!texture?.isTexture || !areChannels(channels)) return undefined
  const uv = `uv${texture.channel || ''}`
  return object.isMesh && geometry.hasAttribute(uv) ? { texture, uv, channels } : undefined
}

/** The features of an object, by the Pickable round it or round the `place` that it stands for. */
export function featuresIn(registry: Registry, object: Drawable, place: Object3D = object): Features | undefined {
  if (isCap(object)) return object.features
  const owner = registry.nearest(place)
  return owner && owner !== 'through' ? featuresOf(object, indexByOf(registry, owner)) : undefined
}

/** What is drawn under a Pickable and follows its `indexBy`. */
export function indexedObjectsOf(registry: Registry, record: PickableRecord): Drawable[] {
  const objects: Drawable[] = []
  record.object.traverse((object) => {
    const owner = isDrawable(object) && registry.nearest(object)
    if (owner && owner !== 'through' && indexByOf(registry, owner) === record.options.indexBy)
      objects.push(object as Drawable)
  })
  return objects
}

/** What is wrong with a Pickable's `indexBy` and how to mend it, or `undefined`. */
export function faultOf(indexBy: IndexBy, objects: readonly Drawable[]): string | undefined {
  const {
    attribute,
    texture,
    channels = [0],
  } = indexBy as { attribute?: string; texture?: Texture; channels?: number[] }
  if (texture?.colorSpace === SRGBColorSpace)
    return 'Its texture is sRGB, which changes the numbers. Set its colorSpace to NoColorSpace.'
  if (objects.some((object) => featuresOf(object, indexBy))) return undefined
  if (indexBy === 'face')
    return 'It holds no mesh with faces of its own. For instances, batches and points, leave out indexBy.'
  if (attribute !== undefined) {
    const names = objects.flatMap(({ geometry }) =>
      Object.keys(geometry.attributes).filter((name) => geometry.attributes[name]!.itemSize === 1),
    )
    const offer =
      names.length > 0 ? `Name one of these: ${[...new Set(names)].join(', ')}.` : 'Add one to the geometry.'
    return `Nothing in it has an attribute "${attribute}" of single numbers. ${offer}`
  }
  if (!texture?.isTexture) return 'Give it "face", { attribute } or { texture }.'
  if (!areChannels(channels)) return 'Give it one to three channels, each from 0 to 3.'
  return `No mesh in it has the attribute "uv${texture.channel || ''}", which the texture's channel names.`
}
