import type { Texture } from 'three'
import { isReadable } from '../attributes.ts'
import { isDrawable } from '../drawables.ts'
import { itemCountOf } from '../items.ts'
import { featuresOf, indexedObjectsOf, nullIndexOf } from './featuresOf.ts'
import type { PickableRecord, Registry } from './registry.ts'

/** Every index that a Pickable's `indexBy` gives, ascending. */
function listFeatures(registry: Registry, record: PickableRecord): number[] {
  const { indexBy } = record.options
  const indices = new Set<number>()
  const textures = new Set<Texture>()
  for (const object of indexedObjectsOf(registry, record)) {
    const { index, attributes } = object.geometry
    const features = featuresOf(object, indexBy)
    if (!features) continue
    const none = nullIndexOf(object, indexBy)
    const add = (feature: number): unknown => feature !== none && indices.add(feature)
    if (features === 'face') {
      for (let face = 0; face * 3 + 3 <= ((index ?? attributes.position)?.count ?? 0); face++) indices.add(face)
    } else if ('attribute' in features) {
      const attribute = attributes[features.attribute]
      for (let at = 0; isReadable(attribute) && at < attribute.count; at++) add(Math.round(attribute.getX(at)))
    } else if (!textures.has(features.texture)) {
      textures.add(features.texture)
      const { bytes = [], stride = 4 } = registry.readTexture(features.texture) ?? {}
      for (let at = 0; at < bytes.length; at += stride)
        add(features.channels.reduce((sum, channel, place) => sum + bytes[at + channel]! * 256 ** place, 0))
    }
  }
  return Array.from(Float64Array.from(indices).sort()).filter((index) => index >= 0)
}

/** One more than the highest index of a Pickable's instances, batch items or points. */
export function countItems(registry: Registry, record: PickableRecord): number {
  let count = 0
  record.object.traverse((object) => {
    if (isDrawable(object) && registry.nearest(object) === record) count = Math.max(count, itemCountOf(object))
  })
  return count
}

/** The indices of a Pickable's instances, batch items, points or features, ascending. */
export function listItems(registry: Registry, record: PickableRecord): number[] {
  return record.options.indexBy ? listFeatures(registry, record) : [...Array(countItems(registry, record)).keys()]
}
